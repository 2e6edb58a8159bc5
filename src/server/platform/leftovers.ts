import { readdir, rm, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { digestOf, newId } from './ids.ts';

// Servers and commands share folders, so what each keeps there for a while is named after its process.

const HOST = digestOf(hostname()).slice(0, 8);
/** A container's server has the same pid at each start. */
const RUN = newId(4);
const ABANDONED_AFTER_MS = 24 * 3_600_000;

/** A name by which `sweepLeftovers` can tell when this process is gone. */
export function ownName(id: string): string {
  return [HOST, process.pid, RUN, id].join('-');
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
  const found = await stat(path).catch(() => undefined);
  return found !== undefined && Date.now() - found.mtimeMs > ABANDONED_AFTER_MS;
}

/** Removes what crashed processes have left under a prefix. What resists is tried the next time. */
export async function sweepLeftovers(folder: string, prefix = ''): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  for (const name of names.filter((entry) => entry.startsWith(prefix))) {
    const path = join(folder, name);
    if (!(await isAbandoned(path, name.slice(prefix.length)))) continue;
    await rm(path, { recursive: true, force: true }).catch(() => undefined);
  }
}
