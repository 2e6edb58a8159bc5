import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { unpack } from '#tests/formats/sample-shop.ts';
import {
  newFolder,
  proveBackupWhileSelling,
  refuses,
  shopForTest,
  succeeds,
} from '#tests/support/backups.ts';
import { liveClient } from '#tests/support/live-shop.ts';
import { accepted } from '#tests/support/money.ts';
import { moveOrder, place, sell } from '#tests/support/orders.ts';
import { createDatabase, runSql } from '#tests/support/postgres.ts';
import { booksOf } from '#tests/support/races-books.ts';
import { runCli } from '#tests/support/shop-process.ts';

// These tests each start many processes.
vi.setConfig({ testTimeout: 5 * 60_000 });

const PATHS = [
  'settings',
  'demo',
  'dashboard',
  'slides',
  'users',
  'orders',
  'desk',
  'orders/couriers',
  'money',
  'money/entries',
  'money/flags',
  'products?includeInactive=true',
  ...['lowprice', 'Rating', 'date'].map((filter) => `products?filter=${filter}`),
  ...['pâtée chat', 'croquetes', '2kg', 'oiseaux'].map((word) => `products?keyword=${word}`),
];

async function answersOf(shop, admin) {
  const client = liveClient(shop, admin);
  const [products, orders] = [await client.get('/api/products'), await client.get('/api/orders')];
  const answers = {};
  for (const path of [
    ...PATHS,
    ...products.body.flatMap(({ _id }) => [`products/${_id}`, `products/${_id}/related`]),
    ...orders.body.map(({ _id }) => `orders/${_id}`),
  ]) {
    answers[path] = await client.get(`/api/${path}`);
    expect(answers[path].status, path).toBe(200);
  }
  for (const image of products.body.flatMap(({ images }) => images)) {
    const response = await fetch(shop.url + image);
    expect(response.status).toBe(200);
    const bytes = Buffer.from(await response.arrayBuffer());
    answers[image] = createHash('sha256').update(bytes).digest('hex');
  }
  return answers;
}

test('a backup taken during a stream of orders holds one instant, and a restore can be undone', () =>
  proveBackupWhileSelling());

test('a shop moves from SQLite to PostgreSQL and back, and answers the same', async () => {
  const file = join(await newFolder(), 'shop.backup');
  let shop = await shopForTest({ demo: true, postgres: false });
  let { admin } = await booksOf(shop).enrol(2);
  const product = await sell(liveClient(shop, admin));
  const order = () => place(liveClient(shop, admin), [{ product, qty: 2 }]);
  const owner = liveClient(shop, admin);
  await owner.put(`/api/orders/${(await order())._id}/pay`);
  const [shipped, called] = [await order(), await order()];
  await moveOrder(owner, shipped._id, 'confirm', { type: 'ship', courier: 'Rapide' });
  const payment = { courier: 'Rapide', lines: [{ orderNumber: 2, fee: 7 }], received: 1 };
  await accepted(owner.post('/api/money/payments', payment));
  await accepted(owner.post(`/api/desk/${called._id}/calls`, { outcome: 'noAnswer' }));

  for (const postgres of [true, false]) {
    const before = await answersOf(shop, admin);
    await succeeds(shop.run(['backup', file]));
    shop = await shopForTest({ postgres });
    await shop.stop();
    await succeeds(shop.run(['restore', file]));
    await shop.restart();
    const credentials = { email: 'admin@example.com', password: 'Croquette7' };
    admin = { userInfo: (await liveClient(shop).post('/api/users/login', credentials)).body };
    expect(await answersOf(shop, admin)).toEqual(before);
    expect((await order()).number).toBe(before.orders.body.length + 1);
  }
});

test('an empty database is not backed up, and a restore that fails halfway changes nothing', async () => {
  const [dataDir, database] = [await newFolder(), await createDatabase('template template0')];
  onTestFinished(() => database.drop());
  const file = await unpack('24.backup', join(dataDir, 'stored.backup'));
  const run = (...args) =>
    runCli([...args, '--data', dataDir], { env: { DATABASE_URL: database.url } });
  await refuses(run('backup', file), 'ne contient aucune boutique');
  await succeeds(run('restore', file));

  await runSql(database.url, "update orders set note = 'in place'");
  await runSql(database.url, 'alter table order_lines add check (qty < 0) not valid');
  await refuses(run('restore', file, '--force'), 'La commande a échoué');
  const orders = await booksOf({ dataDir, databaseUrl: database.url }).audit();
  expect(orders.map(({ note }) => note)).toEqual(['in place', 'in place', 'in place']);
});
