// What the tests of `backup` and `restore` share between the two databases.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { liveClient } from './live-shop.ts';
import { place, sell, stockOf } from './orders.ts';
import { booksOf } from './races-books.ts';
import { startShop } from './shop-process.ts';

const STOCK = 50_000;

export async function newFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'animalerie-backup-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export async function shopForTest(options = {}) {
  const shop = await startShop(options);
  onTestFinished(() => shop.dispose());
  return shop;
}

export async function succeeds(command) {
  const { code, stdout, stderr } = await command;
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout;
}

export async function refuses(command, cause) {
  const { code, stdout, stderr } = await command;
  expect({ code, stdout, lines: stderr.trim().split('\n') }).toEqual({
    code: 1,
    stdout: '',
    lines: [expect.stringContaining(cause)],
  });
}

export function safetyCopyIn(printed) {
  return /gardée dans « (.+) »/.exec(printed)[1];
}

export async function proveBackupWhileSelling() {
  const shop = await shopForTest({ demo: true });
  const books = booksOf(shop);
  const admin = liveClient(shop, (await books.enrol(0)).admin);
  const product = await sell(admin, { countInStock: STOCK });
  const file = join(await newFolder(), 'shop.backup');
  const placed = [];
  const order = async () => {
    const { _id, number } = await place(admin, [{ product, qty: 2 }]);
    placed[number - 1] = _id;
  };
  const reopenAndCount = async () => {
    await shop.restart();
    const ids = (await books.audit()).map(({ id }) => id);
    expect(ids).toEqual(placed.slice(0, ids.length));
    expect((await stockOf(admin, product)) + 2 * ids.length).toBe(STOCK);
    return ids.length;
  };

  await order();
  const progress = { isDone: false };
  const lane = async () => {
    while (!progress.isDone) await order();
  };
  const backup = shop.run(['backup', file]).finally(() => (progress.isDone = true));
  await Promise.all([succeeds(backup), lane(), lane()]);
  await order();

  await refuses(shop.run(['restore', file, '--force']), 'La boutique est en marche');
  await shop.kill();
  await refuses(shop.run(['restore', file]), 'a des commandes. Ajoutez --force');
  const printed = await succeeds(shop.run(['restore', file, '--force']));
  const saved = await reopenAndCount();
  expect(saved).toBeGreaterThan(0);
  expect(saved).toBeLessThan(placed.length);

  await shop.stop();
  await succeeds(shop.run(['restore', safetyCopyIn(printed), '--force']));
  expect(await reopenAndCount()).toBe(placed.length);
}
