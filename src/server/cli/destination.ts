import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { backupMessages as messages } from '#domain/messages/backup.ts';
import { cliMessages } from '#domain/messages/cli.ts';
import { DATABASE_FILE } from '#server/platform/db/open.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { Mistake } from '#server/platform/mistake.ts';
import { isDamaged, isUnwritable } from './disk-faults.ts';
import { fromEnvironment } from './options.ts';

// What the commands that copy the shop to a file check, and how they fail.

const DATABASE_PARTS = ['', '-wal', '-shm', '-journal'];

/** Follows links, even to the folder of a file that is yet to be made. */
async function placeOf(path: string): Promise<string> {
  const folder = await realpath(dirname(path)).catch(() => dirname(path));
  return realpath(path).catch(() => join(folder, basename(path)));
}

export async function checkDestination(file: string, dataDir: string): Promise<string> {
  const path = await placeOf(resolve(file));
  const database = await placeOf(join(dataDir, DATABASE_FILE));
  if (DATABASE_PARTS.some((part) => path === database + part)) {
    throw new Mistake(messages.liveDatabase(file));
  }
  const existing = await stat(path).catch(() => undefined);
  if (existing && !existing.isFile()) throw new Mistake(messages.notAFile(file));
  return path;
}

/** Serving a shop, creating its admin or importing into it leaves a fact. */
export async function holdsNoShop(db: Db): Promise<boolean> {
  return !(await db.selectFrom('facts').select('name').limit(1).executeTakeFirst());
}

export function noShopIn(dataDir: string): Mistake {
  const isEmbedded = fromEnvironment('DATABASE_URL') === undefined;
  return new Mistake(isEmbedded ? messages.noShop(dataDir) : messages.noShopInPostgres);
}

export function explainCopyFault(error: unknown, file: string, dataDir: string): unknown {
  if (isDamaged(error)) return new Mistake(cliMessages.dataDamaged(dataDir));
  return isUnwritable(error) ? new Mistake(messages.unwritable(file)) : error;
}
