import Sqlite from 'better-sqlite3';
import { findSealFault, type SealFault } from '#server/platform/backup-files/seal.ts';
import { countRows } from '#server/platform/backup-files/sqlite-file.ts';
import { FIRST_FORMAT, FORMAT_VERSION } from '#server/platform/db/migrate.ts';

export type BackupFault = SealFault | 'older' | 'newer';

function findContentFault(handle: Sqlite.Database): BackupFault | undefined {
  const version = countRows(handle, 'migrations');
  if (version === 0) return 'foreign';
  if (version < FIRST_FORMAT) return 'older';
  if (version > FORMAT_VERSION) return 'newer';
  const isSound =
    handle.pragma('integrity_check(1)', { simple: true }) === 'ok' &&
    handle.pragma('foreign_key_check', { simple: true }) === undefined;
  return isSound ? undefined : 'corrupt';
}

/** Reads the whole file, and writes nothing. */
export async function findBackupFault(path: string): Promise<BackupFault | undefined> {
  const sealFault = await findSealFault(path);
  if (sealFault) return sealFault;
  const handle = new Sqlite(path, { readonly: true });
  try {
    return findContentFault(handle);
  } catch (error) {
    if (error instanceof Sqlite.SqliteError) return 'corrupt';
    throw error;
  } finally {
    handle.close();
  }
}
