import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { findBackupFault } from '#server/backup/check.ts';
import { useApi } from '#tests/support/api.ts';
import { place, sell } from '#tests/support/orders.ts';

const api = useApi();

async function open({ bytes }) {
  const path = join(api.dataDir, 'downloaded');
  await writeFile(path, bytes);
  expect(await findBackupFault(path)).toBeUndefined();
  const file = new Sqlite(path, { readonly: true });
  onTestFinished(() => void file.close());
  return (query) => file.prepare(query).pluck().get();
}

test('a download holds one instant of a shop that goes on selling, and leaves no file', async () => {
  const [admin, customer] = [await api.admin(), await api.customer()];
  const product = await sell(admin, { countInStock: 5000 });
  await place(customer, [{ product, qty: 1 }]);
  const progress = { isDone: false };
  const download = admin.get('/api/backup').finally(() => (progress.isDone = true));
  while (!progress.isDone) await place(customer, [{ product, qty: 1 }]);

  const answer = await download;
  expect(answer.headers).toMatchObject({
    'cache-control': 'no-store',
    'content-disposition': 'attachment; filename="animalerie-2026-03-01-10-30.backup"',
    'content-length': String(answer.bytes.length),
  });
  const read = await open(answer);
  const sold = read('select sum(qty) from order_lines');
  expect(read('select stock from products') + sold).toBe(5000);
  expect(read('select count(*) from orders')).toBe(sold);
  expect(await readdir(join(api.dataDir, 'backups'))).toEqual([]);
});

test('a backup holds every row of a long table, and nothing of a deleted account', async () => {
  const admin = await api.admin();
  const { user } = await api.customer({ email: 'partie@example.com' });
  expect((await admin.delete(`/api/users/${user._id}`)).status).toBe(200);
  const sales = Array.from({ length: 450 }, (_, rank) => ({
    day: rank % 3,
    product_id: `p${rank}`,
    qty: 1,
    total: 1,
  }));
  await api.db.insertInto('product_sales').values(sales).execute();

  const answer = await admin.get('/api/backup');
  expect((await open(answer))('select count(*) from product_sales')).toBe(450);
  expect(answer.bytes.includes(admin.user.email)).toBe(true);
  expect(answer.bytes.includes(user.email)).toBe(false);
});
