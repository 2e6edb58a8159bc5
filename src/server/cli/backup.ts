import { existsSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { backupMessages as messages } from '#domain/messages/backup.ts';
import { cliMessages } from '#domain/messages/cli.ts';
import { removeAbandonedDrafts } from '../backup/folder.ts';
import { writeBackup } from '../backup/write.ts';
import { DATABASE_FILE } from '../db/open.ts';
import type { Db } from '../db/tables.ts';
import { isDamaged, isUnwritable } from './disk-faults.ts';
import { Mistake } from './mistake.ts';
import { fromEnvironment, type Options } from './options.ts';
import { dataDirOf, withShopData } from './shop-data.ts';

const DATABASE_PARTS = ['', '-wal', '-shm', '-journal'];

/** Follows links, even to the folder of a file that is yet to be made. */
async function placeOf(path: string): Promise<string> {
  const folder = await realpath(dirname(path)).catch(() => dirname(path));
  return realpath(path).catch(() => join(folder, basename(path)));
}

async function checkDestination(file: string, dataDir: string): Promise<string> {
  const path = await placeOf(resolve(file));
  const database = await placeOf(join(dataDir, DATABASE_FILE));
  if (DATABASE_PARTS.some((part) => path === database + part)) {
    throw new Mistake(messages.liveDatabase(file));
  }
  const existing = await stat(path).catch(() => undefined);
  if (existing && !existing.isFile()) throw new Mistake(messages.notAFile(file));
  return path;
}

/** Serving a shop, or creating its admin, leaves a fact. */
async function isBlank(db: Db): Promise<boolean> {
  return !(await db.selectFrom('facts').select('name').limit(1).executeTakeFirst());
}

/** A mistyped folder must not put an empty shop in the place of last night's backup. */
export async function backup(options: Options, file: string): Promise<void> {
  const dataDir = dataDirOf(options);
  const isEmbedded = fromEnvironment('DATABASE_URL') === undefined;
  const noShop = new Mistake(isEmbedded ? messages.noShop(dataDir) : messages.noShopInPostgres);
  if (isEmbedded && !existsSync(join(dataDir, DATABASE_FILE))) throw noShop;
  const path = await checkDestination(file, dataDir);

  await withShopData(options, async ({ db }) => {
    if (await isBlank(db)) throw noShop;
    await writeBackup(db, path).catch((error: unknown) => {
      if (isDamaged(error)) throw new Mistake(cliMessages.dataDamaged(dataDir));
      throw isUnwritable(error) ? new Mistake(messages.unwritable(file)) : error;
    });
  });
  // The backup is made, even if its folder cannot be listed.
  await removeAbandonedDrafts(dirname(path), Date.now()).catch(() => undefined);
  console.log(messages.written(file));
}
