import type { Kysely } from 'kysely';

/**
 * Each module adds its own tables to this interface, in its `tables.ts`. Flags are 0 or 1 and times
 * are epoch milliseconds, which every database stores alike.
 */
export interface Database {
  migrations: { number: number; applied_at: number };
  /** A row for each setting that the owner has saved, as JSON. The others follow the defaults. */
  settings: { name: string; value: string };
  facts: { name: string; value: string };
  rate_limits: { bucket: string; hits: number; ends_at: number };
}

/** The database, or a transaction on it. */
export type Db = Kysely<Database>;
