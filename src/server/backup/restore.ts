import { createReadStream, createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { withDraft } from '#server/platform/backup-files/drafts.ts';
import {
  openBackupFolder,
  removeAbandonedDrafts,
  timedName,
} from '#server/platform/backup-files/folder.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { COPIES_FOLDER } from '#server/platform/pictures/copy-cache.ts';
import type { LastNumber } from './carry-numbers.ts';
import { carryOver, type CarriedOver, type Legacy } from './carry-over.ts';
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
  /** Makes the backup ready to be copied. Call it once the shop in place can no longer change. */
  inherit: (legacy: Legacy) => Promise<CarriedOver>;
}

export interface Restored extends CarriedOver {
  /** Where the old shop is kept, if there was one. */
  kept: string | undefined;
}

/** Replaces a shop wholly or not at all. */
export type Replace = (replacement: Replacement) => Promise<Restored>;

interface Request {
  dataDir: string;
  force: boolean;
  /** Numbers that were used, and that neither the backup nor the shop in place may know of. */
  told?: readonly LastNumber[];
}

/** The file has passed `findBackupFault`. It is never written to: a copy of it is migrated. */
export async function restoreBackup(
  path: string,
  { dataDir, force, told = [] }: Request,
  replace: Replace,
): Promise<Restored> {
  await removeAbandonedDrafts(dataDir);
  const folder = await openBackupFolder(dataDir);
  const safetyPath = join(folder, timedName('before-restore', Date.now()));
  const restored = await withDraft(folder, async (draft) => {
    // `copyFile` would also copy the file's permissions, which may be looser, or read-only.
    await pipeline(createReadStream(path), createWriteStream(draft));
    return withShopIn(draft, (backup) =>
      replace({ backup, force, safetyPath, inherit: (legacy) => carryOver(backup, legacy, told) }),
    );
  });
  await rm(join(dataDir, COPIES_FOLDER), { recursive: true, force: true });
  return restored;
}
