import type { Db } from './tables.ts';

/** Reads several tables as they were at one instant. No writer waits for it. */
export function inSnapshot<Result>(db: Db, read: (db: Db) => Promise<Result>): Promise<Result> {
  return db.transaction().setAccessMode('read only').execute(read);
}
