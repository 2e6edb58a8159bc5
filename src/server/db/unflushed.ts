import type { DatabaseConnection, Transaction } from 'kysely';
import type { Database, Db } from './tables.ts';

/** Both drivers make a new connection for each use, so the choice never passes on to another. */
export interface ShopConnection extends DatabaseConnection {
  /** Whether a commit waits until the disk has it. */
  isDurable: boolean;
}

/**
 * A transaction that is whole or absent like any other, and outlives a crash of the process. A power
 * cut may lose it, until the next durable commit.
 */
export function unflushedTransaction<Result>(
  db: Db,
  work: (trx: Transaction<Database>) => Promise<Result>,
): Promise<Result> {
  return db.connection().execute(async (single) => {
    await single.getExecutor().provideConnection((connection) => {
      (connection as ShopConnection).isDurable = false;
      return Promise.resolve();
    });
    return single.transaction().execute(work);
  });
}
