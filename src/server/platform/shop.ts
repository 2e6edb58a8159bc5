import type { Db } from './db/tables.ts';
import type { Outreach } from './mail/settings.ts';

/** A shop's data and clock, which is all that a command needs. */
export interface ShopData extends Outreach {
  db: Db;
  /** The only folder that the server writes in. */
  dataDir: string;
  /** The time, in epoch milliseconds. */
  now: () => number;
}

/** What every handler works with. */
export interface Shop extends ShopData {
  /** Logs a fault that the request survives. */
  warn: (error: unknown, message: string) => void;
}
