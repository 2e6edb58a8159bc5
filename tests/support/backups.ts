// What the tests of `backup` and `restore` share between the two databases.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { openOrderStream, send } from './order-stream.ts';
import { booksOf } from './races-books.ts';
import { startShop } from './shop-process.ts';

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
  const stream = await openOrderStream(shop, await books.enrol(4));
  const file = join(await newFolder(), 'shop.backup');
  const order = async () => {
    const attempt = stream.next();
    attempt.answer = await send(shop, attempt);
    expect(attempt.answer.status, attempt.answer.body.message).toBe(201);
  };

  await order();
  const [first] = stream.placed();
  const progress = { isDone: false };
  const lane = async () => {
    // The limit keeps a fast machine within the stream's stock.
    for (let left = 700; left > 0 && !progress.isDone; left -= 1) await order();
  };
  const backup = shop.run(['backup', file]).finally(() => (progress.isDone = true));
  await Promise.all([succeeds(backup), lane(), lane()]);
  await order();

  await refuses(shop.run(['restore', file, '--force']), 'La boutique est en marche');
  await shop.kill();
  await refuses(shop.run(['restore', file]), 'a des commandes. Ajoutez --force');
  const printed = await succeeds(shop.run(['restore', file, '--force']));
  await shop.restart();

  const orders = await books.audit();
  const saved = stream.placed().filter(({ answer }) => answer.body.number <= orders.length);
  expect(saved).toContain(first);
  expect(saved.length).toBeLessThan(stream.placed().length);
  await stream.expectBooks(orders, saved);

  await shop.stop();
  await succeeds(shop.run(['restore', safetyCopyIn(printed), '--force']));
  await shop.restart();
  await stream.expectBooks(await books.audit(), stream.placed());
}
