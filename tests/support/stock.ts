import { expect } from 'vitest';

export async function historyOf(admin, id, search = '') {
  const { status, body } = await admin.get(`/api/products/${id}/movements${search}`);
  expect(status, body.message).toBe(200);
  return body;
}

function sumsOf(entries) {
  const sums = {};
  for (const [name, count] of entries) sums[name] = (sums[name] ?? 0) + count;
  return Object.fromEntries(Object.entries(sums).filter(([, sum]) => sum !== 0));
}

/** For each product, and for each shelf: one that is gone sums to 0. */
export async function expectMovementsToSum(db) {
  const [products, sizes, movements] = await Promise.all(
    ['products', 'product_sizes', 'stock_movements'].map((table) =>
      db.selectFrom(table).selectAll().execute(),
    ),
  );
  const own = sizes.filter(({ stock }) => stock !== null);
  const counted = new Set(own.map((size) => size.product_key));
  const shelves = [
    ...own.map((size) => [`${size.product_key}/${size.name}`, size.stock]),
    ...products.filter(({ key }) => !counted.has(key)).map(({ key, stock }) => [`${key}/`, stock]),
  ];
  expect(sumsOf(movements.map((one) => [`${one.product_key}/${one.size}`, one.change]))).toEqual(
    sumsOf(shelves),
  );
  expect(sumsOf(movements.map((one) => [one.product_key, one.change]))).toEqual(
    sumsOf(products.map(({ key, stock }) => [key, stock])),
  );
  expect(movements.filter(({ change }) => change === 0)).toEqual([]);
  expect(shelves.filter(([, stock]) => stock < 0)).toEqual([]);
}
