import { readdir, rm, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { digestOf, newId } from '../ids.ts';

// Servers and commands share the data folder, so each import's folder is named after its process.

const FOLDER = 'imports';
const HOST = digestOf(hostname()).slice(0, 8);
/** A container's server has the same pid at each start. */
const RUN = newId(4);
const ABANDONED_AFTER_MS = 24 * 3_600_000;

/** Where an import may keep files until it ends. It is not made here. */
export function scratchFolderOf(dataDir: string, id: string): string {
  return join(dataDir, FOLDER, [HOST, process.pid, RUN, id].join('-'));
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 is never delivered: it only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

async function isAbandoned(path: string, name: string): Promise<boolean> {
  const [host, pid, run] = name.split('-');
  if (run === RUN) return false;
  if (host === HOST && (Number(pid) === process.pid || !isRunning(Number(pid)))) return true;
  const folder = await stat(path).catch(() => undefined);
  return folder !== undefined && Date.now() - folder.mtimeMs > ABANDONED_AFTER_MS;
}

/** Removes what crashed processes have left. What resists is tried again the next time. */
export async function sweepScratch(dataDir: string): Promise<void> {
  const folder = join(dataDir, FOLDER);
  for (const name of await readdir(folder).catch(() => [])) {
    const path = join(folder, name);
    if (!(await isAbandoned(path, name))) continue;
    await rm(path, { recursive: true, force: true }).catch(() => undefined);
  }
}
