import { execFileSync, spawnSync } from 'node:child_process';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DATABASE_FILE } from '#server/platform/db/open.ts';
import { liveClient } from '#tests/support/live-shop.ts';
import { LANES, openOrderStream, UNAVAILABLE } from '#tests/support/order-stream.ts';
import { booksOf } from '#tests/support/races-books.ts';
import { startShop } from '#tests/support/shop-process.ts';

const NO_PRLIMIT = 'The full disk was NOT tested: it takes `prlimit`, from util-linux, on Linux.';

/** Not a whole number of pages, so that the last write is torn. */
const ROOM_LEFT_BYTES = 300_001;

/** The kernel refuses this one process every write past that offset of a file, as a full disk would. */
function limitFiles(shop, bytes) {
  execFileSync('prlimit', ['--pid', String(shop.pid), `--fsize=${bytes}:`]);
}

test('a full disk refuses changes, leaves browsing alive, and is forgotten once there is room', async ({
  skip,
}) => {
  if (process.platform !== 'linux') {
    console.warn(NO_PRLIMIT);
    skip(NO_PRLIMIT);
  }
  expect(spawnSync('prlimit', ['--version']).status, NO_PRLIMIT).toBe(0);

  const shop = await startShop();
  onTestFinished(() => shop.dispose());
  const books = booksOf(shop);
  const accounts = await books.enrol(LANES);
  const stream = await openOrderStream(shop, accounts);
  const [visitor, owner] = [liveClient(shop), liveClient(shop, accounts.admin)];
  const productPath = `/api/products/${stream.shared}`;
  const first = stream.next();
  await stream.retry([first]);
  const orderPath = `/api/orders/${first.answer.body._id}`;

  // The disk fills in the middle of an order.
  const journal = await stat(join(shop.dataDir, `${DATABASE_FILE}-wal`));
  limitFiles(shop, journal.size + ROOM_LEFT_BYTES);
  const refused = await stream.run();
  expect(refused.map(({ answer }) => answer)).toEqual(Array(LANES).fill(UNAVAILABLE));

  expect((await visitor.get('/api/health')).status).toBe(503);

  // A smaller change might fit where an order did not.
  limitFiles(shop, 0);
  const product = await visitor.get(productPath);
  expect(product.status).toBe(200);
  expect(await owner.put(productPath, { price: 1 })).toEqual(UNAVAILABLE);
  expect(await owner.put(`${orderPath}/pay`)).toEqual(UNAVAILABLE);
  expect(await visitor.get(productPath)).toEqual(product);
  expect((await visitor.get('/api/products?keyword=croquettes')).body).toHaveLength(2);
  expect((await visitor.get('/api/settings')).status).toBe(200);
  expect(await (await fetch(shop.url)).text()).toContain('<html lang="fr"');
  await stream.expectBooks(await books.audit());
  await stream.expectKept();

  limitFiles(shop, 'unlimited');
  expect((await visitor.get('/api/health')).status).toBe(200);
  await stream.retry(refused);
  expect((await owner.put(`${orderPath}/pay`)).body).toMatchObject({ status: 'paid' });

  // What was written after the torn page must also be found by a start that follows a crash.
  await shop.kill();
  await shop.restart();
  await stream.expectBooks(await books.audit());
});
