import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Kysely } from 'kysely';
import { migrate } from './migrate.ts';
import { sqliteDialect } from './sqlite-dialect.ts';
import type { Database, Db } from './tables.ts';

export const DATABASE_FILE = 'shop.sqlite';

/** Opens the shop's database, creating it or bringing it up to date first. */
export async function openDatabase(dataDir: string): Promise<Db> {
  // The folder holds the customers' addresses: other accounts of the machine are kept out.
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const db = new Kysely<Database>({ dialect: sqliteDialect(join(dataDir, DATABASE_FILE)) });
  try {
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
