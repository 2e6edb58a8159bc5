import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { newFolder, refuses, succeeds } from '#tests/support/backups.ts';
import { liveClient } from '#tests/support/live-shop.ts';
import { LANES, openOrderStream, send, UNAVAILABLE } from '#tests/support/order-stream.ts';
import { startCluster } from '#tests/support/postgres-cluster.ts';
import { runSql } from '#tests/support/postgres.ts';
import { booksOf } from '#tests/support/races-books.ts';
import { startShop } from '#tests/support/shop-process.ts';

// The server is this file's own, since it is stopped. The shop is never restarted.
let cluster, shop, books, stream;

beforeAll(async () => {
  cluster = await startCluster();
  shop = await startShop({ databaseUrl: `${cluster.url}?application_name=boutique` });
  books = booksOf(shop);
  stream = await openOrderStream(shop, await books.enrol(LANES));
});

afterAll(async () => {
  await shop?.dispose();
  await cluster?.dispose();
});

test('a database that goes while the shop is idle gives 503, until it is back', async () => {
  const visitor = liveClient(shop);
  const attempt = stream.next();

  await cluster.stop();
  expect(await send(shop, attempt)).toEqual(UNAVAILABLE);
  expect(await visitor.get('/api/products')).toEqual(UNAVAILABLE);
  expect(await visitor.get('/api/health')).toMatchObject({ status: 503 });
  expect(await (await fetch(shop.url)).text()).toContain('<html lang="fr"');

  await cluster.start();
  expect((await visitor.get('/api/products')).body).toHaveLength(2);
  expect(await visitor.get('/api/health')).toMatchObject({ status: 200 });
  await stream.expectBooks(await books.audit());
  await stream.retry([attempt]);
  await stream.expectBooks(await books.audit());
});

test('a restore sees the idle shop, though the database has just restarted', async () => {
  const file = join(await newFolder(), 'shop.backup');
  await succeeds(shop.run(['backup', file]));
  await cluster.restart();
  await refuses(shop.run(['restore', file, '--force']), 'La boutique est en marche');
});

test.each(['stop', 'crash'])('a %s during a stream of orders loses none', async (fault) => {
  const refused = await stream.run({ after: 10, fault: () => cluster[fault]() });
  expect(refused.map(({ answer }) => answer)).toEqual(Array(LANES).fill(UNAVAILABLE));

  await cluster.start();
  await stream.expectBooks(await books.audit(), { inDoubt: refused });
  await stream.retry(refused);
  await stream.expectBooks(await books.audit());
  await stream.expectKept();
});

test('a crash in the middle of an order leaves nothing of it', async () => {
  // The day's sales come late in an order: it waits there with its stock taken and its rows written.
  const obstacle = new pg.Client(cluster.url).on('error', () => undefined);
  await obstacle.connect();
  onTestFinished(() => obstacle.end());
  await obstacle.query('begin; lock table daily_sales');
  const attempt = stream.next();
  const answer = send(shop, attempt);
  const waiting =
    "select pid from pg_locks where relation = 'daily_sales'::regclass and not granted";
  await expect.poll(() => runSql(cluster.url, waiting)).toHaveLength(1);

  await cluster.crash();
  expect(await answer).toEqual(UNAVAILABLE);

  await cluster.start();
  await stream.expectBooks(await books.audit());
  await stream.retry([attempt]);
  await stream.expectBooks(await books.audit());
});
