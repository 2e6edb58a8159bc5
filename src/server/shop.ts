import type { Db } from './db/tables.ts';

/** What every handler works with. */
export interface Shop {
  db: Db;
  /** The only folder that the server writes in. */
  dataDir: string;
  /** The time, in epoch milliseconds. */
  now: () => number;
}
