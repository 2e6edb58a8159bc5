import { randomUUID } from 'node:crypto';
import { mkdir, open, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Shop } from '../shop.ts';

export const COPIES_FOLDER = join('cache', 'pictures');

/** Resized copies on disk. The folder may be emptied at any time, or be unusable. */
export interface CopyCache {
  /** The picture's copy of that name. Callers that ask together share one `make`. */
  get: (pictureId: string, name: string, make: () => Promise<Buffer>) => Promise<Buffer>;
  forget: (pictureIds: readonly string[]) => Promise<void>;
}

/** Browsers keep a copy for ever, so not even a power cut may leave half of one under its name. */
async function writeAtomically(folder: string, name: string, bytes: Buffer): Promise<void> {
  await mkdir(folder, { recursive: true });
  const draft = join(folder, `${randomUUID()}.tmp`);
  try {
    const file = await open(draft, 'wx');
    try {
      await file.writeFile(bytes);
      await file.datasync();
    } finally {
      await file.close();
    }
    await rename(draft, join(folder, name));
  } finally {
    await rm(draft, { force: true });
  }
}

export function createCopyCache({ dataDir, warn }: Shop): CopyCache {
  const root = join(dataDir, COPIES_FOLDER);
  const onDiskFault = (error: unknown): void => {
    warn(error, 'The picture cache cannot be written');
  };
  const underWay = new Map<string, Promise<Buffer>>();

  async function readOrMake(
    folder: string,
    name: string,
    make: () => Promise<Buffer>,
  ): Promise<Buffer> {
    const kept = await readFile(join(folder, name)).catch(() => undefined);
    if (kept) return kept;
    const made = await make();
    await writeAtomically(folder, name, made).catch(onDiskFault);
    return made;
  }

  return {
    get(pictureId, name, make) {
      const key = join(pictureId, name);
      const copy =
        underWay.get(key) ??
        readOrMake(join(root, pictureId), name, make).finally(() => underWay.delete(key));
      underWay.set(key, copy);
      return copy;
    },

    async forget(pictureIds) {
      for (const id of pictureIds) {
        await rm(join(root, id), { recursive: true, force: true }).catch(onDiskFault);
      }
    },
  };
}
