import { beforeEach, expect, test } from 'vitest';
import { DAY_MS } from '#domain/shared/dates.ts';
import { useApi } from '#tests/support/api.ts';
import { applied, perform, sheetOf } from '#tests/support/import-calls.ts';
import { exportedSheet } from '#tests/support/imported-sheets.ts';
import { accepted } from '#tests/support/money.ts';
import { sendCorrection } from '#tests/support/order-edits.ts';
import { moveOrder, place, saveProduct, sell, stockOf } from '#tests/support/orders.ts';
import { expectMovementsToSum, historyOf } from '#tests/support/stock.ts';

const api = useApi();
let admin;
let product;

beforeEach(async () => {
  admin = await api.admin();
  product = await sell(admin, { countInStock: 19 });
});

const order = (qty, size) => place(admin, [{ product, qty, ...(size && { size }) }]);
const record = async (task, line) =>
  (await admin.post(`/api/stock/${task}`, { lines: [{ product, ...line }] })).body.lines[0];
const count = (qty, more) => record('counts', { qty, ...more });
const receive = (qty) => record('deliveries', { qty });
const cancel = ({ _id }) => moveOrder(admin, _id, 'cancel');
const shortfalls = async (search = '') => (await admin.get(`/api/stock/shortfalls${search}`)).body;
const lacks = async () =>
  (await shortfalls()).flatMap(({ orders }) =>
    orders.map(({ number, missing }) => [number, missing]),
  );

async function expectOnSale(stock) {
  expect(await stockOf(admin, product)).toEqual(stock);
  await expectMovementsToSum(api.db);
}

async function seenLine() {
  const [{ stock, reserved, version }] = (await admin.get(`/api/stock/articles?product=${product}`))
    .body;
  return { expected: stock + reserved, seenVersion: version };
}

test('a cancellation puts on sale only what the count found', async () => {
  const five = await order(5);
  const orders = [{ _id: five._id, number: five.number, missing: 2 }];
  expect(await count(3)).toMatchObject({ before: 14, after: 0, missing: 2, orders });
  await api.restart();
  expect(await shortfalls()).toEqual([
    { product, name: 'Croquettes', size: '', missing: 2, orders },
  ]);

  await cancel(five);
  await expectOnSale(3);
  expect(await shortfalls()).toEqual([]);
  expect((await historyOf(admin, product)).slice(0, 3)).toMatchObject([
    { cause: 'shortfall', change: -2, stock: 3, order: { number: five.number } },
    { cause: 'cancellation', change: 5 },
    { cause: 'count', change: -14, stock: 0 },
  ]);
});

test('paid orders are served first, then the oldest, and a cancellation serves the others', async () => {
  const [first, second, paid] = [await order(2), await order(2), await order(2)];
  await moveOrder(admin, paid._id, 'pay');
  await count(3);
  expect(await lacks()).toEqual([
    [second.number, 2],
    [first.number, 1],
  ]);
  expect(await shortfalls(`?order=${paid._id}`)).toEqual([]);
  expect(await shortfalls(`?order=${first._id}`)).toHaveLength(1);

  await cancel(first);
  expect(await lacks()).toEqual([[second.number, 1]]);
  await expectOnSale(0);
  await cancel(second);
  await expectOnSale(1);
});

const correct = (five, qty) =>
  accepted(sendCorrection(admin, five, { orderItems: [{ product, qty }] }));

const bringBack = (sheet) => applied(admin, Buffer.from(sheet));

// Of 5 ordered, 3 are there. Then the order is cancelled.
test.each([
  ['a delivery of 1', () => receive(1), 0, 1, 4],
  ['a delivery of 20', () => receive(20), 18, 0, 23],
  ['the same count', () => count(3), 0, 2, 3],
  ['a count of 1', () => count(1), 0, 4, 1],
  ['a count of 8', () => count(8), 3, 0, 8],
  ['the same count from the screen', async () => count(3, await seenLine()), 0, 2, 3],
  ['a correction to 4', (five) => correct(five, 4), 0, 1, 3],
  ['a correction to 1', (five) => correct(five, 1), 2, 0, 3],
  ['a new name', () => saveProduct(admin, product, { name: 'Pâtée', countInStock: 0 }), 0, 2, 3],
  ['a stock that is typed', () => saveProduct(admin, product, { countInStock: 10 }), 10, 0, 15],
  [
    'a stock that is imported',
    () => applied(admin, sheetOf('Nom;Stock', 'Croquettes;10')),
    10,
    0,
    15,
  ],
  ['an export that comes back', async () => bringBack(await exportedSheet(api)), 0, 2, 3],
  [
    'an import that is undone',
    async () => perform(admin, await applied(admin, sheetOf('Nom;Stock', 'Croquettes;10')), 'undo'),
    0,
    2,
    3,
  ],
])('a shortfall follows %s', async (_, happen, onSale, missing, atLast) => {
  const five = await order(5);
  await count(3);
  await happen(five);
  await expectOnSale(onSale);
  expect(await lacks()).toEqual(missing > 0 ? [[five.number, missing]] : []);
  await cancel(five);
  await expectOnSale(atLast);
});

test('a count that began before a shortfall was made good does not take it off again', async () => {
  const five = await order(5);
  await count(3);
  const seen = await seenLine();
  await cancel(five);
  await count(3, seen);
  await expectOnSale(3);
});

test('what is shipped goes without, and what is shipped beyond the count was found', async () => {
  const [first, second] = [await order(3), await order(2)];
  await count(3);
  await moveOrder(admin, second._id, 'confirm', 'ship');
  expect(await lacks()).toEqual([[first.number, 2]]);
  await moveOrder(admin, first._id, 'confirm', 'ship');
  expect(await lacks()).toEqual([]);
  await receive(4);
  await expectOnSale(4);
});

test.each([
  ['is renamed', { sizes: ['S', 'Moyen'] }, [4, 3]],
  ['is moved', { sizes: ['M', 'S'], sizesPrices: [12, 10] }, [3, 4]],
  ['comes to share its stock', { sizesStock: null }, 7],
])('a shortfall stays with a size that %s', async (_, change, stock) => {
  await saveProduct(admin, product, {
    sizes: ['S', 'M'],
    sizesPrices: [10, 12],
    sizesStock: [4, 9],
  });
  const five = await order(5, 'M');
  await count(3, { size: 'M' });
  await accepted(admin.put(`/api/products/${product}`, change));
  await cancel(five);
  await expectOnSale(stock);
});

test('an export from before the count neither brings the stock back nor loses a renamed size its shortfall', async () => {
  const sizes = { sizes: ['S', 'M'], sizesPrices: [10, 12], sizesStock: [4, 9] };
  await saveProduct(admin, product, sizes);
  const five = await order(5, 'M');
  const sheet = await exportedSheet(api);
  await count(3, { size: 'M' });
  await bringBack(sheet.replace(';M;', ';Moyen;'));
  expect(await shortfalls()).toMatchObject([{ size: 'Moyen', missing: 2 }]);
  await cancel(five);
  await expectOnSale([4, 3]);
});

test('what is missing is to be reordered, however old its order', async () => {
  const toOrder = async () => (await admin.get('/api/stock/reorder?cover=7')).body;
  await order(5);
  await count(3);
  expect(await toOrder()).toMatchObject([{ stock: 0, sold: 5, daysLeft: 0, toOrder: 7 }]);
  api.clock.advance(40 * DAY_MS);
  admin = await api.admin();
  expect(await toOrder()).toMatchObject([{ stock: 0, sold: 0, daysLeft: 0, toOrder: 2 }]);
});

test('a shortfall goes with its product', async () => {
  await order(5);
  await count(3);
  await admin.delete(`/api/products/${product}`);
  expect(await api.db.selectFrom('shortfalls').selectAll().execute()).toEqual([]);
});
