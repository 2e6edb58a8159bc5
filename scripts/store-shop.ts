// Stores a small sample shop in tests/formats/shops, as this checkout writes it, or the one given.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { ADMIN, fillSampleShop, STORED_SHOPS } from '../tests/formats/sample-shop.ts';

const checkout = resolve(process.argv[2] ?? '.');
const dataDir = await mkdtemp(join(tmpdir(), 'animalerie-format-'));
// Nothing of the developer's settings may point this at a real database or mail server.
const options = { cwd: checkout, env: { ANIMALERIE_DATA: dataDir } };
const cli = ['--import', 'tsx', 'src/server/cli/main.ts'];

async function serveAndFill(): Promise<void> {
  const server = spawn(process.execPath, [...cli, 'serve', '--port', '0', '--no-demo'], options);
  const ended = once(server, 'close');
  try {
    const printed = await Promise.race([once(server.stdout, 'data'), ended]);
    const url = /http:\/\/\S+/.exec(String(printed[0]))?.[0];
    if (url === undefined) throw new Error('The shop did not start.');
    await fillSampleShop(url);
  } finally {
    server.kill();
    await ended;
  }
}

/** A stored shop stands for what owners have on their disks, so it is never overwritten. */
async function store(path: string, name: string): Promise<void> {
  const stored = join(STORED_SHOPS, `${name}.br`);
  await writeFile(stored, brotliCompressSync(await readFile(path)), { flag: 'wx' });
  console.log(stored);
}

try {
  const createAdmin = [...cli, 'create-admin', '--email', ADMIN.email];
  execFileSync(process.execPath, createAdmin, { ...options, input: ADMIN.password });
  await serveAndFill();

  const database = new Sqlite(join(dataDir, 'shop.sqlite'));
  const version = Number(database.prepare('select count(*) from migrations').pluck().get());
  database.close();
  await store(database.name, `${version}.sqlite`);

  if (existsSync(join(checkout, 'src/server/cli/backup.ts'))) {
    const backup = join(dataDir, 'shop.backup');
    execFileSync(process.execPath, [...cli, 'backup', backup], options);
    await store(backup, `${version}.backup`);
  }
} finally {
  await rm(dataDir, { recursive: true, force: true });
}
