import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { FIRST_FORMAT, FORMAT_VERSION } from '#server/platform/db/migrate.ts';
import { keepLatest, openBackupFolder, timedName } from './folder.ts';
import { backUpAsItIs, countRows } from './sqlite-file.ts';

const KEPT = 5;

/** Keeps a copy that the previous release can still restore, if the file is about to be migrated. */
export async function backUpBeforeMigration(databaseFile: string): Promise<void> {
  if (!existsSync(databaseFile)) return;
  const handle = new Sqlite(databaseFile);
  try {
    const version = countRows(handle, 'migrations');
    if (version < FIRST_FORMAT || version >= FORMAT_VERSION) return;
    const folder = await openBackupFolder(dirname(databaseFile));
    await backUpAsItIs(handle, join(folder, timedName('before-migration', Date.now())));
    await keepLatest(folder, 'before-migration', KEPT);
  } finally {
    handle.close();
  }
}
