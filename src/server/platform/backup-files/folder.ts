import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { sweepDrafts } from './drafts.ts';

const FOLDER = 'backups';

export const EXTENSION = '.backup';

export type BackupKind = 'daily' | 'before-migration' | 'before-restore';

/** Where the shop keeps the backups that it makes by itself. */
export async function openBackupFolder(dataDir: string): Promise<string> {
  const folder = join(dataDir, FOLDER);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return folder;
}

/** Names sort by date, and hold no colon, which Windows refuses. */
export function timedName(kind: BackupKind, instant: number): string {
  return `${kind}-${new Date(instant).toISOString().replace(/[:.]/g, '-')}${EXTENSION}`;
}

/** A file that the owner has renamed is no longer of the kind, and stays. */
export async function keepLatest(folder: string, kind: BackupKind, count: number): Promise<void> {
  const ofKind = new RegExp(`^${kind}-[\\dTZ-]+\\${EXTENSION}$`);
  const names = (await readdir(folder)).filter((name) => ofKind.test(name)).sort();
  for (const name of names.slice(0, -count)) await rm(join(folder, name), { force: true });
}

/** A restore has a draft beside the database, and others among the backups. */
export async function removeAbandonedDrafts(dataDir: string): Promise<void> {
  for (const folder of [dataDir, join(dataDir, FOLDER)]) await sweepDrafts(folder);
}
