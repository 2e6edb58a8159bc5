import { expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import { addProducts } from '#tests/support/catalogue.ts';

const api = useApi();

test('a promotion reaches the named products alone, with their sale price and version', async () => {
  const admin = await api.admin();
  const { Balle } = await addProducts(admin, {
    Balle: { price: 12.35, promotion: 33, category: ['Chien'] },
    Litière: { active: false },
  });
  const promote = async (body) => (await admin.put('/api/promotions', body)).body;
  const stored = async () =>
    (await api.db.selectFrom('products').selectAll().orderBy('key').execute()).map((row) => [
      row.promotion,
      row.sale_price,
      row.version,
    ]);
  const [[, , first], [, , second]] = await stored();

  for (const faulty of [
    { promotion: 5 },
    { promotion: 5, ids: [Balle._id], matching: {} },
    { promotion: 100, matching: {} },
  ]) {
    expect((await promote(faulty)).code).toBe('invalid');
  }
  expect(await promote({ promotion: 7, ids: [Balle._id] })).toEqual({ products: 1 });
  expect(await promote({ promotion: '20', matching: { Cg: 'Chat' } })).toEqual({ products: 1 });
  expect(await promote({ promotion: 20, matching: { keyword: 'litiere' } })).toEqual({
    products: 1,
  });
  expect(await stored()).toEqual([
    [7, 11_490, first + 1],
    [20, 8000, second + 1],
  ]);
  expect(await promote({ promotion: 0, matching: { onPromotion: true } })).toEqual({ products: 2 });
  expect(await stored()).toEqual([
    [0, 12_350, first + 2],
    [0, 10_000, second + 2],
  ]);
});
