import { existsSync } from 'node:fs';
import { chmod, cp, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fingerprint } from './fingerprint.js';
import { withLock } from './lock.js';
import { precompress } from './precompress.js';
import { inProject, packageJson, readIfPresent, root } from './project.js';
import { run } from './run.js';

const INPUTS = [
  'index.html',
  'machines',
  'openapi.yaml',
  'package-lock.json',
  'package.json',
  'scripts',
  'src',
  'tsconfig.json',
  'vite.config.ts',
];
const STAMP = '.fingerprint';
const lock = inProject('.cache/build.lock');
const dist = inProject('dist');

export const viteCli = inProject('node_modules/vite/bin/vite.js');

/**
 * Builds `dist`, unless it was built from the same sources.
 * @param {{ force?: boolean }} [options]
 * @returns {Promise<void>}
 */
export function ensureBuilt({ force = false } = {}) {
  return withLock(lock, () => buildIfStale(force));
}

/**
 * Copies the files that the package ships, freshly built, where no later build can change them.
 * @param {string} folder
 * @returns {Promise<void>}
 */
export function copyBuiltPackage(folder) {
  return withLock(lock, async () => {
    await buildIfStale(false);
    for (const path of ['package.json', ...packageJson.files]) {
      // As npm does, pass over an entry that names nothing.
      if (!existsSync(inProject(path))) continue;
      await cp(inProject(path), join(folder, path), { recursive: true });
    }
  });
}

/** @type {(force: boolean) => Promise<void>} */
async function buildIfStale(force) {
  // Taken first, so that a file edited during the build leaves it stale.
  const sources = fingerprint(root, INPUTS);
  const isWhole = ['animalerie.js', 'server', 'web'].every((part) => existsSync(join(dist, part)));
  if (!force && isWhole && readIfPresent(join(dist, STAMP)) === sources) return;

  console.error('Construction de la boutique…');
  // Built aside, so that a failure leaves the last good build in place.
  const next = inProject('.cache/next-dist');
  await rm(next, { recursive: true, force: true });
  await viteBuild(['--outDir', join(next, 'web')]);
  await Promise.all([
    precompress(join(next, 'web')),
    viteBuild(['--outDir', join(next, 'server'), '--ssr']),
  ]);
  await addBin(next);
  await writeFile(join(next, STAMP), sources);
  await replaceDist(next);
}

/** @type {(args: string[]) => Promise<void>} */
async function viteBuild(args) {
  const code = await run(process.execPath, [viteCli, 'build', '--logLevel', 'warn', ...args], {
    // Under Vitest's NODE_ENV, the bundle would hold React's development build.
    env: { ...process.env, NODE_ENV: 'production' },
  });
  if (code !== 0) throw new Error('La construction a échoué (voir plus haut).');
}

/** @type {(folder: string) => Promise<void>} */
async function addBin(folder) {
  await cp(inProject('scripts/lib/node-version.js'), join(folder, 'lib/node-version.js'));
  await cp(inProject('scripts/bin.js'), join(folder, 'animalerie.js'));
  await chmod(join(folder, 'animalerie.js'), 0o755);
}

/** @type {(next: string) => Promise<void>} */
async function replaceDist(next) {
  const previous = inProject('.cache/previous-dist');
  await rm(previous, { recursive: true, force: true });
  if (existsSync(dist)) await rename(dist, previous);
  await rename(next, dist);
  await rm(previous, { recursive: true, force: true });
}
