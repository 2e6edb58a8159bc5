import { beforeEach, expect, test } from 'vitest';
import { moveStock } from '#server/catalogue/products/stock.ts';
import { useApi } from '#tests/support/api.ts';
import { correct, enter } from '#tests/support/order-edits.ts';
import { moveOrder, place, readyToOrder, saveProduct, sell } from '#tests/support/orders.ts';
import { expectMovementsToSum, historyOf } from '#tests/support/stock.ts';
import { everyRow } from './support/every-row.ts';

const SIZED = { sizes: ['S', 'M'], sizesPrices: [10, 20], sizesStock: [3, 4] };

const api = useApi();
let admin, customer, product;

beforeEach(async () => {
  ({ admin, customer, product } = await readyToOrder(api));
});

const stepsOf = async (id) =>
  (await historyOf(admin, id)).map(({ cause, size, change, stock }) => [
    cause,
    size,
    change,
    stock,
  ]);

test('an order, its correction and its cancellation each say who moved what', async () => {
  const clerk = await api.staff({ name: 'Nour' });
  const placed = await place(customer, [{ product, qty: 3 }]);
  const more = await correct(clerk, placed, { orderItems: [{ product, qty: 4 }] });
  await correct(clerk, more, { orderItems: [{ product, qty: 2 }] });
  await moveOrder(admin, placed._id, 'cancel');

  const order = { _id: placed._id, number: 1 };
  const corrected = { order, by: 'Nour', note: 'Commande corrigée' };
  expect((await historyOf(admin, product)).map(({ at, size, ...rest }) => rest)).toEqual([
    { cause: 'cancellation', change: 2, stock: 10, order, by: admin.user.name },
    { cause: 'cancellation', change: 2, stock: 8, ...corrected },
    { cause: 'order', change: -1, stock: 6, ...corrected },
    { cause: 'order', change: -3, stock: 7, order, by: 'Zoé Cliente' },
    { cause: 'count', change: 10, stock: 10, by: admin.user.name },
  ]);
  expect((await historyOf(admin, product))[3].at).toBe(placed.createdAt);
});

test('a return brings back all but the damaged goods', async () => {
  const collar = await sell(admin, SIZED);
  const lines = ['S', 'M'].map((size) => ({ product: collar, size, qty: 2 }));
  const order = await enter(admin, lines, { channel: 'counter', status: 'delivered' });
  await moveOrder(admin, order._id, { type: 'return', damagedLines: [0] });
  expect((await stepsOf(collar)).slice(0, 3)).toEqual([
    ['return', 'M', 2, 5],
    ['order', 'M', -2, 3],
    ['order', 'S', -2, 5],
  ]);
});

test('a refused order leaves no movement', async () => {
  const before = await stepsOf(product);
  const lines = [6, 5].map((qty) => ({ product, qty }));
  await expect(place(customer, lines)).rejects.toThrow();
  expect(await stepsOf(product)).toEqual(before);
});

test.each([
  ['nothing', {}, []],
  ['a price', { sizesPrices: [11, 21] }, []],
  ['the order of the sizes', { sizes: ['M', 'S'], sizesStock: [4, 3] }, []],
  ['a count', { sizesStock: [3, 9] }, [['M', 5]]],
  [
    'a name',
    { sizes: ['S', 'XL'] },
    [
      ['XL', 4],
      ['M', -4],
    ],
  ],
  ['the number of sizes', { sizes: ['S'], sizesPrices: [10], sizesStock: [3] }, [['M', -4]]],
  [
    'who holds the stock',
    { sizesStock: null, countInStock: 7 },
    [
      ['S', -3],
      ['M', -4],
      ['', 7],
    ],
  ],
])('a form that changes %s', async (_, changes, moved) => {
  const collar = await sell(admin, SIZED);
  await saveProduct(admin, collar, { ...SIZED, ...changes });
  const steps = (await stepsOf(collar)).slice(0, -2);
  expect(steps.map((step) => step.slice(0, 3))).toEqual(moved.map((one) => ['count', ...one]));
  await expectMovementsToSum(api.db);
});

test('each page of the history gives the stock that its movements left', async () => {
  for (const qty of [1, 2, 3]) await place(customer, [{ product, qty }]);
  const stocksOn = async (page) =>
    (await historyOf(admin, product, `?limit=3&page=${page}`)).map(({ stock }) => stock);
  expect([await stocksOn(1), await stocksOn(2), await stocksOn(3)]).toEqual([[4, 7, 9], [10], []]);
  const { headers } = await admin.get(`/api/products/${product}/movements?limit=1`);
  expect(headers['x-total-count']).toBe('4');
});

test('an erased customer is named by no movement', async () => {
  await moveOrder(customer, (await place(customer, [{ product, qty: 1 }]))._id, 'cancel');
  const erased = await customer.call('DELETE', '/api/users/profile', {
    currentPassword: customer.password,
  });
  expect(erased.status).toBe(200);
  expect(JSON.stringify([await historyOf(admin, product), await everyRow(api.db)])).not.toMatch(
    /Zoé/,
  );
});

test('a new product does not inherit the history of a deleted one', async () => {
  await admin.delete(`/api/products/${product}`);
  expect((await admin.get(`/api/products/${product}/movements`)).status).toBe(404);
  expect(await stepsOf(await sell(admin, { countInStock: 2 }))).toEqual([['count', '', 2, 2]]);
});

test('a shelf that is not there, or holds too little, does not move', async () => {
  await sell(admin, SIZED);
  const move = (key, size, change) =>
    api.db
      .transaction()
      .execute((trx) => moveStock(trx, { key, size, change }, { cause: 'count', at: 0 }));
  const before = await everyRow(api.db);
  for (const refused of [
    [1, '', -11],
    [1, 'normal', 1],
    [2, '', 1],
    [2, 'S', -4],
    [2, 'L', 1],
    [3, '', 1],
  ]) {
    expect(await move(...refused)).toBeUndefined();
  }
  expect(await everyRow(api.db)).toEqual(before);
  expect([await move(1, '', -10), await move(2, 'S', 2)]).toEqual([0, 5]);
});
