// Proves that the shop installs and runs elsewhere: from a tarball of the working tree, and from
// a git URL (the last commit).
// It is not part of CI: where no prebuilt SQLite can be fetched, each install compiles it.
// Usage: npm run test:install [-- tarball|git]
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { fingerprint } from './lib/fingerprint.js';
import { packageJson, root } from './lib/project.js';
import { main, npm } from './lib/run.js';

/** @type {Record<string, (scratch: string) => Promise<string>>} What to give `npm install`. */
const sources = {
  async tarball(scratch) {
    await npm(['pack', '--loglevel=warn', '--pack-destination', scratch]);
    const tarball = (await readdir(scratch)).find((name) => name.endsWith('.tgz'));
    return join(scratch, tarball);
  },
  git: async () => `git+${pathToFileURL(root).href}`,
};

/** @type {(url: string) => Promise<void>} */
async function visit(url) {
  const get = async (path) => {
    const response = await fetch(new URL(path, url));
    assert.equal(response.status, 200, `GET ${path} answered ${response.status}.`);
    return response;
  };
  await get('/api/health');
  const script = /<script[^>]+src="([^"]+)"/.exec(await (await get('/')).text())?.[1];
  assert.ok(script, 'The home page loads no script.');
  assert.match((await get(script)).headers.get('content-type'), /javascript/);
  const products = await (await get('/api/products')).json();
  assert.ok(products.length > 0, 'The demo catalogue is missing.');
}

/** @type {(folder: string) => Promise<void>} */
async function serveAndVisit(folder) {
  // In a group of its own, so that npx, its shell and the shop all stop together.
  const shop = spawn('npx', ['--no', '--', 'animalerie', 'serve', '--port', '0'], {
    cwd: folder,
    env: { ...process.env, ANIMALERIE_DATA: undefined, DATABASE_URL: undefined, HOST: undefined },
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(shop, 'close');
  try {
    const url = await new Promise((resolve, reject) => {
      createInterface(shop.stdout).on('line', (line) => {
        const address = /http:\/\/[\w.]+:\d+/.exec(line);
        if (address) resolve(address[0]);
      });
      closed.then(() => reject(new Error('The shop stopped before it gave its address.')), reject);
    });
    await visit(url);
  } finally {
    if (shop.exitCode === null) process.kill(-shop.pid, 'SIGTERM');
    await closed;
  }
}

/** @type {(source: string, folder: string) => Promise<void>} */
async function installAndRun(source, folder) {
  await mkdir(folder);
  await writeFile(join(folder, 'package.json'), '{ "private": true }\n');
  await npm(['install', '--engine-strict', '--no-audit', '--no-fund', source], { cwd: folder });

  const modules = join(folder, 'node_modules');
  for (const name of ['vite', 'react', 'typescript', 'tsx']) {
    assert.ok(!existsSync(join(modules, name)), `The dev dependency ${name} was installed.`);
  }
  const before = fingerprint(modules, [packageJson.name]);
  await serveAndVisit(folder);
  assert.equal(fingerprint(modules, [packageJson.name]), before, 'The shop wrote in its package.');
  assert.ok(existsSync(join(folder, 'data')), 'The shop made no data folder where it was run.');
}

await main(async () => {
  for (const name of process.argv[2] ? process.argv.slice(2) : Object.keys(sources)) {
    assert.ok(Object.hasOwn(sources, name), `Unknown source "${name}": use tarball or git.`);
    const scratch = await mkdtemp(join(tmpdir(), 'animalerie-install-'));
    try {
      await installAndRun(await sources[name](scratch), join(scratch, 'shop'));
      console.log(`✓ ${name}: installs, serves the shop, and leaves its package untouched.`);
    } finally {
      await rm(scratch, { recursive: true, force: true });
    }
  }
});
