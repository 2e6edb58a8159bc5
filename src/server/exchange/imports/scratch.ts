import { join } from 'node:path';
import { ownName, sweepLeftovers } from '#server/platform/leftovers.ts';

const FOLDER = 'imports';

/** Where an import may keep files until it ends. It is not made here. */
export function scratchFolderOf(dataDir: string, id: string): string {
  return join(dataDir, FOLDER, ownName(id));
}

export function sweepScratch(dataDir: string): Promise<void> {
  return sweepLeftovers(join(dataDir, FOLDER));
}
