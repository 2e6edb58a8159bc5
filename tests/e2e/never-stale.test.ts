import { expect, onTestFinished, test } from 'vitest';
import { readProducts } from '#server/catalogue/products/read.ts';
import { addProduct, saveProduct } from '#server/catalogue/products/save.ts';
import { openDatabase } from '#server/platform/db/open.ts';
import { shopForTest } from '#tests/support/backups.ts';
import { liveClient } from '#tests/support/live-shop.ts';

test('a price or a stock that another process writes shows on the very next request', async () => {
  const shop = await shopForTest({ demo: false });
  const visitor = liveClient(shop);
  const db = await openDatabase(shop.dataDir);
  onTestFinished(() => db.destroy());
  const ball = { name: 'Balle', price: 5, countInStock: 1, category: ['Chat'], active: true };
  const { id } = await db.transaction().execute((trx) => addProduct(trx, ball, { createdAt: 0 }));

  for (let round = 1; round <= 12; round += 1) {
    const change = { price: round % 2 === 0 ? 5 : 50, countInStock: round };
    await db.transaction().execute(async (trx) => {
      const [stored] = await readProducts(trx, [id]);
      await saveProduct(trx, stored, change, { at: 0 });
    });
    const [page, cheap] = await Promise.all([
      visitor.get(`/api/products/${id}`),
      visitor.get('/api/products?keyword=balle&to=10'),
    ]);
    expect(page.body).toMatchObject(change);
    expect(cheap.body).toMatchObject(change.price === 5 ? [change] : []);
  }
});
