import { open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { newId } from '#server/platform/ids.ts';
import { ownName, sweepLeftovers } from '#server/platform/leftovers.ts';

const PREFIX = '.animalerie-';

/** Removes the drafts of processes that were killed, and their journals. */
export function sweepDrafts(folder: string): Promise<void> {
  return sweepLeftovers(folder, PREFIX);
}

/** Lends an empty file that only this account can read, and removes it afterwards. */
export async function withDraft<Result>(
  folder: string,
  work: (draft: string) => Promise<Result>,
): Promise<Result> {
  await sweepDrafts(folder);
  const draft = join(folder, `${PREFIX}${ownName(newId())}.tmp`);
  await writeFile(draft, '', { flag: 'wx', mode: 0o600 });
  try {
    return await work(draft);
  } finally {
    // After a full disk, SQLite leaves its journal.
    for (const path of [draft, `${draft}-journal`]) await rm(path, { force: true });
  }
}

async function flush(path: string, flags: 'r' | 'r+'): Promise<void> {
  const file = await open(path, flags);
  await file.sync().finally(() => file.close());
}

/** Even after a power cut, the path holds what it held before or the whole new file. */
export async function writeAside(
  path: string,
  write: (draft: string) => Promise<void>,
): Promise<void> {
  await withDraft(dirname(path), async (draft) => {
    await write(draft);
    await flush(draft, 'r+');
    await rename(draft, path);
  });
  // Windows and some network disks cannot flush a folder.
  await flush(dirname(path), 'r').catch(() => undefined);
}
