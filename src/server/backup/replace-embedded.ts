import { existsSync } from 'node:fs';
import { chmod, copyFile, rm } from 'node:fs/promises';
import Sqlite from 'better-sqlite3';
import { writeAside } from './drafts.ts';
import { RestoreRefused, type Replacement } from './restore.ts';
import { backUpAsItIs, countRows } from './sqlite-file.ts';
import { fillDraft } from './write.ts';

const DAMAGED = /^SQLITE_(?:NOTADB|CORRUPT)/;

/** What cannot be read is kept byte for byte, with its log, for whoever can repair it. */
async function keepDamaged(file: string, safetyPath: string): Promise<string> {
  const kept = `${safetyPath}.damaged`;
  for (const suffix of ['', '-wal'].filter((part) => existsSync(file + part))) {
    await copyFile(file + suffix, kept + suffix);
    await chmod(kept + suffix, 0o600);
  }
  return kept;
}

async function setAside(file: string, { force, safetyPath }: Replacement): Promise<string> {
  const handle = new Sqlite(file, { timeout: 0 });
  try {
    // Every process that has the shop open holds a shared lock on it, until it ends or crashes.
    handle.pragma('locking_mode = EXCLUSIVE');
    handle.exec('begin exclusive; commit');
    if (!force && countRows(handle, 'orders') > 0) throw new RestoreRefused('orders');
    await backUpAsItIs(handle, safetyPath);
    // The file must be whole without its log, should the swap not happen.
    handle.pragma('wal_checkpoint(TRUNCATE)');
    return safetyPath;
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError)) throw error;
    if (error.code.startsWith('SQLITE_BUSY')) throw new RestoreRefused('running');
    if (!DAMAGED.test(error.code)) throw error;
    if (!force) throw new RestoreRefused('unreadable');
    return await keepDamaged(file, safetyPath);
  } finally {
    handle.close();
  }
}

/** Swaps the file, so that it works on a database that is damaged, or from a later release. */
export async function replaceEmbedded(
  file: string,
  replacement: Replacement,
): Promise<string | undefined> {
  let kept: string | undefined;
  await writeAside(file, async (draft) => {
    await fillDraft(draft, replacement.backup);
    if (existsSync(file)) kept = await setAside(file, replacement);
    // SQLite would replay the old file's log into the new one.
    for (const suffix of ['-wal', '-shm', '-journal']) await rm(file + suffix, { force: true });
  });
  return kept;
}
