import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Kysely, sql, type Dialect } from 'kysely';
import { backUpBeforeMigration } from '#server/platform/backup-files/before-migration.ts';
import { migrate } from './migrate.ts';
import { sqliteDialect } from './sqlite-dialect.ts';
import type { Database, Db } from './tables.ts';

export const DATABASE_FILE = 'shop.sqlite';

export interface OpenOptions {
  /** A PostgreSQL database, used instead of the embedded one. */
  url?: string | undefined;
}

/** The PostgreSQL database could not hold Arabic names, or would sort them otherwise. */
export class WrongEncodingError extends Error {}

async function dialectFor(dataDir: string, url: string | undefined): Promise<Dialect> {
  if (url === undefined) return sqliteDialect(join(dataDir, DATABASE_FILE));
  const { postgresDialect } = await import('./postgres-dialect.ts');
  return postgresDialect(url);
}

async function checkEncoding(db: Db): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  if (rows[0]?.server_encoding !== 'UTF8') throw new WrongEncodingError();
}

/** Opens the shop's database, creating it or bringing it up to date first. */
export async function openDatabase(dataDir: string, { url }: OpenOptions = {}): Promise<Db> {
  // The folder holds the customers' addresses: other accounts of the machine are kept out.
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  if (url === undefined) await backUpBeforeMigration(join(dataDir, DATABASE_FILE));
  const db = new Kysely<Database>({ dialect: await dialectFor(dataDir, url) });
  try {
    if (url !== undefined) await checkEncoding(db);
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
