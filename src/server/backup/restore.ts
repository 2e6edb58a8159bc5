import { createReadStream, createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Db } from '../db/tables.ts';
import { COPIES_FOLDER } from '../pictures/copy-cache.ts';
import { withDraft } from './drafts.ts';
import { openBackupFolder, timedName } from './folder.ts';
import { withShopIn } from './write.ts';

/** Why the shop in place was left as it is. */
export class RestoreRefused extends Error {
  readonly reason: 'running' | 'orders' | 'unreadable';

  constructor(reason: RestoreRefused['reason']) {
    super(reason);
    this.reason = reason;
  }
}

export interface Replacement {
  /** In today's format. */
  backup: Db;
  force: boolean;
  /** Where to keep the shop that is replaced. */
  safetyPath: string;
}

/** Replaces a shop wholly or not at all. Answers where the old one is kept, if there was one. */
export type Replace = (replacement: Replacement) => Promise<string | undefined>;

/** The file has passed `findBackupFault`. It is never written to: a copy of it is migrated. */
export async function restoreBackup(
  path: string,
  { dataDir, force }: { dataDir: string; force: boolean },
  replace: Replace,
): Promise<string | undefined> {
  const folder = await openBackupFolder(dataDir);
  const safetyPath = join(folder, timedName('before-restore', Date.now()));
  const kept = await withDraft(folder, async (draft) => {
    // `copyFile` would also copy the file's permissions, which may be looser, or read-only.
    await pipeline(createReadStream(path), createWriteStream(draft));
    return withShopIn(draft, (backup) => replace({ backup, force, safetyPath }));
  });
  await rm(join(dataDir, COPIES_FOLDER), { recursive: true, force: true });
  return kept;
}
