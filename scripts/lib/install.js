import { withLock } from './lock.js';
import { inProject, readIfPresent } from './project.js';
import { npm, run } from './run.js';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

/**
 * @param {Packages} locked
 * @param {Packages} installed
 * @returns {boolean} Whether each locked package is there, but for those of other platforms.
 */
export function matchesLockFile(locked, installed) {
  return Object.entries(locked).every(([path, { version, optional }]) => {
    if (path === '') return true;
    return path in installed ? installed[path].version === version : optional === true;
  });
}

/** @type {(lockFile: string) => Packages} */
function packagesOf(lockFile) {
  return JSON.parse(readIfPresent(inProject(lockFile)) ?? '{}').packages ?? {};
}

/** npm writes its own lock file in node_modules last, so an interrupted install has none. */
function isInstalled() {
  const installed = packagesOf('node_modules/.package-lock.json');
  return matchesLockFile(packagesOf('package-lock.json'), installed);
}

/** The addon is missing after `--ignore-scripts`, and unusable after a change of Node version. */
async function sqliteLoads() {
  const probe = "new (require('better-sqlite3'))(':memory:')";
  return (await run(process.execPath, ['-e', probe], { stdio: 'ignore' })) === 0;
}

/**
 * Installs the dependencies when they are missing or differ from the lock file.
 * @returns {Promise<void>}
 */
export function ensureInstalled() {
  return withLock(inProject('.cache/install.lock'), async () => {
    if (!isInstalled()) {
      console.error('Installation des dépendances (quelques minutes la première fois)…');
      // The build tools are dev dependencies, which NODE_ENV=production would leave out.
      await npm(['ci', '--include=dev', '--include=optional', '--no-audit', '--no-fund'], {
        env: { ...process.env, ANIMALERIE_SKIP_PREPARE: '1' },
      });
    }
    if (!(await sqliteLoads())) {
      console.error('Compilation de SQLite pour cette version de Node.js…');
      await npm(['rebuild', 'better-sqlite3', '--ignore-scripts=false']);
    }
  });
}
