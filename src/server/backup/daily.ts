import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { formatDay } from '#domain/shared/dates.ts';
import {
  EXTENSION,
  keepLatest,
  openBackupFolder,
  removeAbandonedDrafts,
} from '#server/platform/backup-files/folder.ts';
import { engineOf } from '#server/platform/db/engine.ts';
import { repeat } from '#server/platform/repeat.ts';
import type { Shop, ShopData } from '#server/platform/shop.ts';
import { writeBackup } from './write.ts';

const DAYS_KEPT = 7;
const FIRST_LOOK_MS = 5 * 60_000;
const NEXT_LOOK_MS = 60 * 60_000;

/** Old backups go only once a new one is whole. */
async function backUpToday({ db, dataDir, now }: ShopData, signal: AbortSignal): Promise<void> {
  const folder = await openBackupFolder(dataDir);
  await removeAbandonedDrafts(dataDir);
  const path = join(folder, `daily-${formatDay(now())}${EXTENSION}`);
  if (existsSync(path)) return;
  await writeBackup(db, path, signal);
  await keepLatest(folder, 'daily', DAYS_KEPT);
}

/**
 * Backs up the embedded database once a day. Looking every hour, rather than at a set time, serves
 * a machine that is off at night, and retries after a failure. Answers the way to stop.
 */
export function startDailyBackups(shop: Shop): () => Promise<void> {
  if (engineOf(shop.db) !== 'sqlite') return () => Promise.resolve();
  return repeat((signal) => backUpToday(shop, signal), {
    firstMs: FIRST_LOOK_MS,
    everyMs: NEXT_LOOK_MS,
    onFault: (error) => {
      shop.warn(error, 'The daily backup failed');
    },
  });
}
