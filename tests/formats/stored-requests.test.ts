import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { findReplayed, shopperScope } from '#server/orders/replays.ts';
import { DATABASE_FILE, openDatabase } from '#server/platform/db/open.ts';
import { once } from '#server/platform/idempotency.ts';
import { newFolder } from '#tests/support/backups.ts';
import { unpack } from './sample-shop.ts';

const CLERK = 'c'.repeat(24);

test('a request that format 24 answered is not carried out again', async () => {
  const dataDir = await newFolder();
  const file = new Sqlite(await unpack('24.sqlite', join(dataDir, DATABASE_FILE)));
  file.exec(`
    update orders set body_digest = 'd', idempotency_key = 'k' where number = 1;
    update orders set body_digest = 'd', idempotency_key = 'guest:k', user_id = null where number = 2;
    update orders set body_digest = 'd', idempotency_key = 'desk:${CLERK}:k' where number = 3;
    insert into money_requests values ('k', 'd', 2);
    insert into stock_requests values ('k', 'd', '{"lines":[]}')`);
  const customer = file.prepare('select user_id from orders where number = 1').pluck().get();
  file.close();
  const db = await openDatabase(dataDir);
  onTestFinished(() => db.destroy());

  const again = (scope) => ({ scope, key: 'k', body_digest: 'd' });
  const scopes = [shopperScope(customer), shopperScope(undefined), `desk:${CLERK}`];
  const orders = await Promise.all(scopes.map((scope) => findReplayed(db, again(scope))));
  expect(orders).toMatchObject([1, 2, 3].map((number) => ({ number, idempotency_key: 'k' })));
  const replay = (scope) => once(db, again(scope), String, async () => 'written twice');
  expect([await replay('money'), await replay('stock')]).toEqual([2, { lines: [] }]);
});
