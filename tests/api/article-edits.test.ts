import { beforeEach, expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import { addProduct } from '#tests/support/catalogue.ts';
import { place, refused, stockOf } from '#tests/support/orders.ts';
import { historyOf } from '#tests/support/stock.ts';

const SIZED = {
  sizes: ['S', 'M'],
  sizesPrices: [10, 20],
  sizesStock: [3, 4],
  sizesSkus: ['007', ''],
};

const api = useApi();
let admin;

beforeEach(async () => {
  admin = await api.admin();
});

const edit = ({ _id }, body) => admin.put(`/api/products/${_id}/article`, body);

test('a price changes alone, whatever was sold meanwhile', async () => {
  const collar = await addProduct(admin, { ...SIZED, promotion: 10 });
  await place(admin, [{ product: collar._id, size: 'M', qty: 1 }]);
  const { body } = await edit(collar, { size: 'M', price: '22,5 DT', seenStock: 4 });
  expect(body).toEqual({
    ...collar,
    sizesPrices: [10, 22.5],
    sizesStock: [3, 3],
    countInStock: 6,
    version: collar.version + 2,
  });
  expect((await historyOf(admin, collar._id))[0].cause).toBe('order');
});

test('a stock is a count, on the shelf of its size or on the shared one', async () => {
  const collar = await addProduct(admin, SIZED);
  const shared = await addProduct(admin, { ...SIZED, sizesStock: null, sizesSkus: [] });
  await edit(collar, { size: 'M', stock: '0', seenStock: 4 });
  const { body } = await edit(shared, { size: 'M', stock: 9, price: 21 });
  expect(body).toMatchObject({ countInStock: 9, sizesPrices: [10, 21] });
  expect(await stockOf(admin, collar._id)).toEqual([3, 0]);
  const count = { cause: 'count', by: admin.user.name };
  expect((await historyOf(admin, collar._id))[0]).toMatchObject({
    ...count,
    size: 'M',
    change: -4,
  });
  expect((await historyOf(admin, shared._id))[0]).toMatchObject({ ...count, size: '', change: 4 });
});

test('the same values write nothing', async () => {
  const ball = await addProduct(admin);
  expect((await edit(ball, { price: '10,000', stock: 5 })).body).toEqual(ball);
  expect((await edit(ball, {})).body).toEqual(ball);
});

test('a sale made meanwhile is not overwritten', async () => {
  const ball = await addProduct(admin);
  await place(admin, [{ product: ball._id, qty: 2 }]);
  expect(await refused(admin, 409, () => edit(ball, { price: 3, stock: 8, seenStock: 5 }))).toEqual(
    {
      code: 'stock_moved',
      message: 'Le stock est passé à 3 entre-temps.',
    },
  );
});

test('a former price stays while it is above the price', async () => {
  const ball = await addProduct(admin, { price: 7, sizesFormerPrices: [9] });
  expect((await edit(ball, { price: 8 })).body).toMatchObject({ price: 8, sizesFormerPrices: [9] });
  expect((await edit(ball, { price: 9 })).body.sizesFormerPrices).toBeUndefined();
});

test('a blank product takes a price, and gives it back', async () => {
  const { body: blank } = await admin.post('/api/products');
  expect((await edit(blank, { price: 4, stock: 2 })).body).toMatchObject({
    price: 4,
    countInStock: 2,
  });
  expect((await edit(blank, { price: 0 })).body).toMatchObject({ price: 0, active: false });
});

test('a wrong value is refused under its name', async () => {
  const collar = await addProduct(admin, SIZED);
  const wrong = {
    price: ['', 0, -1, 'cher', 1_000_001],
    stock: ['', -1, 1.5, '1.000', 1_000_001],
    size: ['XL'],
  };
  for (const [field, values] of Object.entries(wrong)) {
    for (const value of values) {
      const send = () => edit(collar, { price: 5, stock: 1, [field]: value });
      expect(Object.keys((await refused(admin, 400, send)).fields)).toEqual([field]);
    }
  }
});

test.each([{ price: 3 }, { stock: 3 }])("a demo product given %o is the owner's", async (body) => {
  const ball = await addProduct(admin);
  await api.db.updateTable('products').set({ is_demo: 1 }).execute();
  await edit(ball, body);
  expect((await admin.get('/api/demo')).body.products).toBe(0);
});
