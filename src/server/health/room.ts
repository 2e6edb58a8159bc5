import { randomBytes } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { withDraft } from '#server/platform/backup-files/drafts.ts';
import { forgetFact, writeFact } from '#server/platform/db/facts.ts';
import { DATABASE_FILE } from '#server/platform/db/open.ts';
import type { Db } from '#server/platform/db/tables.ts';

/** More than an order writes: on a disk that is all but full, a smaller write would still pass. */
const PROBE_BYTES = 512 * 1024;
const FACT = 'room-probe';

/** Random, so that nothing compresses it. */
let filler: string | undefined;
const probe = (): string => (filler ??= randomBytes(PROBE_BYTES / 2).toString('hex'));

/** A real write meets quotas and read-only disks too, which the free space would not show. */
export async function probeFolder(dataDir: string): Promise<void> {
  // On PostgreSQL the folder is only a cache, which may have been deleted.
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const log = await stat(join(dataDir, `${DATABASE_FILE}-wal`)).catch(() => undefined);
  // It starts where the database's log ends, to meet the same limit on a file's size.
  const start = log?.size ?? 0;
  await withDraft(dataDir, (draft) => pipeline([probe()], createWriteStream(draft, { start })));
}

/** It takes a turn among the writers, so it is kept for when there is a doubt. */
export async function probeDatabase(db: Db): Promise<void> {
  await writeFact(db, FACT, probe());
  await forgetFact(db, FACT);
}
