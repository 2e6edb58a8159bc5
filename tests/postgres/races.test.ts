import { afterAll, beforeAll, expect, test } from 'vitest';
import { runSql } from '#tests/support/postgres.ts';
import { testRaces } from '#tests/support/races.ts';
import { startShop } from '#tests/support/shop-process.ts';

const shops = [];

beforeAll(async () => {
  shops.push(await startShop());
  shops.push(await startShop({ databaseUrl: shops[0].databaseUrl }));
});

afterAll(async () => {
  for (const shop of shops.toReversed()) await shop.dispose();
});

testRaces(shops);

test('PostgreSQL had no deadlock to break in any of those races', async () => {
  const ofThisDatabase = (select) =>
    runSql(shops[0].databaseUrl, `${select} and datname = current_database()`);

  // A connection may keep its counts to itself until it ends.
  await Promise.all(shops.map((shop) => shop.stop()));
  await expect
    .poll(() => ofThisDatabase('select pid from pg_stat_activity where pid <> pg_backend_pid()'))
    .toEqual([]);
  // Commits show that the server does count.
  const counted = 'select deadlocks::integer from pg_stat_database where xact_commit > 0';
  expect(await ofThisDatabase(counted)).toEqual([{ deadlocks: 0 }]);
});
