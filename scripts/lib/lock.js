import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rename, rm, rmdir, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';

const HEARTBEAT_MS = 5_000;
const ABANDONED_AFTER_MS = 120_000;

/**
 * Runs `work` while no other process holds the same lock.
 *
 * A lock is a folder with one file, named after its holder. Renaming a folder onto a non-empty one
 * fails, which makes taking it atomic; and as no two holders share a name, clearing a dead one's
 * file can never release its successor's.
 * @template T
 * @param {string} lock The path of the lock.
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withLock(lock, work) {
  const holder = `${process.pid}.${randomUUID()}`;
  while (!(await take(lock, holder))) {
    await clearIfAbandoned(lock);
    await delay(100);
  }
  const beat = () => utimes(join(lock, holder), new Date(), new Date()).catch(() => undefined);
  const heartbeat = setInterval(beat, HEARTBEAT_MS);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    await release(lock, holder);
  }
}

/** @type {(lock: string, holder: string) => Promise<boolean>} */
async function take(lock, holder) {
  const claim = `${lock}.${holder}`;
  await mkdir(claim, { recursive: true });
  await writeFile(join(claim, holder), '');
  try {
    await rename(claim, lock);
    return true;
  } catch (error) {
    await rm(claim, { recursive: true });
    if (['ENOTEMPTY', 'EEXIST', 'EPERM'].includes(error.code)) return false;
    throw error;
  }
}

/** @type {(lock: string, holder: string) => Promise<void>} */
async function release(lock, holder) {
  await rm(join(lock, holder), { force: true });
  // Fails, as it should, when the next holder is already in.
  await rmdir(lock).catch(() => undefined);
}

/** @type {(lock: string) => Promise<void>} */
async function clearIfAbandoned(lock) {
  for (const holder of await readdir(lock).catch(() => [])) {
    const file = await stat(join(lock, holder)).catch(() => undefined);
    // After a reboot the dead holder's pid may be someone else's: the heartbeat tells them apart.
    const isSilent = file && Date.now() - file.mtimeMs > ABANDONED_AFTER_MS;
    if (isSilent || !isRunning(Number.parseInt(holder))) await release(lock, holder);
  }
}

/** @type {(pid: number) => boolean} */
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === 'EPERM';
  }
}
