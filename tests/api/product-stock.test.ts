import { expect, test } from 'vitest';
import { loadSellableProducts, takeStock } from '#server/catalogue/products/stock.ts';
import { useApi } from '#tests/support/api.ts';
import { addProduct } from '#tests/support/catalogue.ts';

const TWO_SIZES = { sizes: ['S', 'M'], sizesPrices: [1, 2] };

const api = useApi();

const take = ({ _id }, size, qty) =>
  api.db
    .transaction()
    .execute((trx) => takeStock(trx, { productId: _id, size, qty }, { cause: 'order', at: 0 }));
const read = async ({ _id }) => (await loadSellableProducts(api.db, [_id])).get(_id);

test('sizes that share a stock draw on it together', async () => {
  const product = await addProduct(await api.admin(), { ...TWO_SIZES, countInStock: 5 });
  expect(await take(product, 'S', 3)).toBe(true);
  expect(await take(product, 'M', 3)).toBe(false);
  expect(await take(product, 'M', 2)).toBe(true);
  const { countInStock, sizesStock } = await read(product);
  expect([countInStock, sizesStock]).toEqual([0, undefined]);
});

test('a size with its own stock cannot borrow, and the sum stays right', async () => {
  const product = await addProduct(await api.admin(), { ...TWO_SIZES, sizesStock: [2, 9] });
  expect(await take(product, 'S', 3)).toBe(false);
  expect(await take(product, 'XL', 1)).toBe(false);
  const taken = await Promise.all(Array.from({ length: 6 }, () => take(product, 'S', 1)));
  expect(taken.filter(Boolean)).toHaveLength(2);
  expect(await read(product)).toMatchObject({ countInStock: 9, sizesStock: [0, 9] });
});

test('an inactive product is not for sale', async () => {
  const product = await addProduct(await api.admin(), { active: false });
  expect(await read(product)).toBeUndefined();
  expect(await take(product, 'normal', 1)).toBe(false);
});
