import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rename, rm, utimes, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test as base, describe, expect } from 'vitest';
import lockFile from '../../package-lock.json';
import { anchorDataFolder } from '../../scripts/lib/data-folder.js';
import { fingerprint } from '../../scripts/lib/fingerprint.js';
import { matchesLockFile } from '../../scripts/lib/install.js';
import { withLock } from '../../scripts/lib/lock.js';
import { nodeVersionProblem } from '../../scripts/lib/node-version.js';

const test = base.extend({
  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'animalerie-scripts-'));
    await use(folder);
    await rm(folder, { recursive: true });
  },
});

describe('the lock', () => {
  test('lets one holder in at a time', async ({ folder }) => {
    const counter = join(folder, 'counter');
    await writeFile(counter, '0');
    const increment = async () => writeFile(counter, `${Number(await readFile(counter)) + 1}`);
    await Promise.all([1, 2, 3, 4, 5].map(() => withLock(join(folder, 'lock'), increment)));
    expect(await readFile(counter, 'utf8')).toBe('5');
  });

  test('is taken over from a holder that was killed', async ({ folder }) => {
    const lock = join(folder, 'lock');
    const module = new URL('../../scripts/lib/lock.js', import.meta.url).href;
    const holder = spawn(process.execPath, [
      '--input-type=module',
      '--eval',
      `import { withLock } from ${JSON.stringify(module)};
       await withLock(${JSON.stringify(lock)}, () => new Promise(() => console.log('held')));`,
    ]);
    await once(holder.stdout, 'data');
    holder.kill('SIGKILL');
    expect(await withLock(lock, async () => 'taken')).toBe('taken');
  });
});

test('a fingerprint follows names and contents, not dates', async ({ folder }) => {
  const take = () => fingerprint(folder, ['.']);
  await writeFile(join(folder, 'a'), 'one');
  const first = take();
  await utimes(join(folder, 'a'), 0, 0);
  expect(take()).toBe(first);
  await writeFile(join(folder, 'a'), 'two');
  const edited = take();
  await rename(join(folder, 'a'), join(folder, 'b'));
  expect(new Set([first, edited, take()]).size).toBe(3);
});

test('an install is stale when a package is missing or at another version', () => {
  const locked = { '': {}, a: { version: '2' }, macOnly: { version: '1', optional: true } };
  expect(matchesLockFile(locked, { a: { version: '2' } })).toBe(true);
  expect(matchesLockFile(locked, { a: { version: '1' } })).toBe(false);
  expect(matchesLockFile(locked, {})).toBe(false);
});

test('a data folder is relative to where the command was typed', () => {
  const INIT_CWD = resolve('/typed/here');
  const folder = join(INIT_CWD, 'shop');
  const anchor = (...args) => anchorDataFolder(args, { INIT_CWD }).args;
  expect(anchor('--data', 'shop', '--port', '0')).toEqual(['--data', folder, '--port', '0']);
  expect(anchor('--data=shop')).toEqual([`--data=${folder}`]);
  expect(anchor('--data', '--no-demo')).toEqual(['--data', '--no-demo']);
  const { env } = anchorDataFolder([], { INIT_CWD, ANIMALERIE_DATA: 'shop' });
  expect(env.ANIMALERIE_DATA).toBe(folder);
});

test('too old a Node is told which one it needs', () => {
  for (const old of ['18.20.4', '20.9.0']) {
    expect(nodeVersionProblem(old, '>=20.19')).toContain('Node.js 20.19 ou plus récent');
  }
  for (const recent of ['20.19.0', '22.0.0']) {
    expect(nodeVersionProblem(recent, '>=20.19')).toBeUndefined();
  }
});

test('the lock file names no registry', () => {
  expect(Object.values(lockFile.packages).filter((entry) => entry.resolved)).toEqual([]);
});
