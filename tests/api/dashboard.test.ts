import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { dayNumberOf } from '#domain/books/dashboard.ts';
import { formatDay } from '#domain/shared/dates.ts';
import { toMillimes } from '#domain/shared/money.ts';
import { dashboardHandlers } from '#server/books/dashboard/handlers.ts';
import { ORDERS_IN_A_BATCH, queueProductSales } from '#server/books/dashboard/product-sales.ts';
import { useApi } from '#tests/support/api.ts';
import { moveOrder, place, sell } from '#tests/support/orders.ts';
import { plansOf } from '#tests/support/query-plans.ts';

const HOUR = 3_600_000;
const api = useApi();
let admin;

beforeEach(async () => {
  admin = await api.admin();
});

const read = async (days = 30) => (await admin.get(`/api/dashboard?days=${days}`)).body;
const sum = (rows, pick) => rows.reduce((total, row) => total + pick(row), 0);
const dinars = (rows, pick) => sum(rows, (row) => toMillimes(pick(row))) / 1000;
const sumsOf = (orders) => ({
  orders: orders.length,
  total: dinars(orders, (order) => order.totalPrice),
});

async function expectPlainSums(days, orders) {
  const age = (order) => dayNumberOf(api.clock.now()) - dayNumberOf(order.createdAt);
  const dashboard = await read(days);
  expect(dashboard.sales).toEqual(
    Array.from({ length: days }, (_, index) => {
      const day = formatDay(api.clock.now() - (days - 1 - index) * 24 * HOUR);
      return { day, ...sumsOf(orders.filter((order) => formatDay(order.createdAt) === day)) };
    }),
  );
  expect(dashboard.previousSales).toEqual(
    sumsOf(orders.filter((order) => age(order) >= days && age(order) < 2 * days)),
  );
  const lines = orders.filter((order) => age(order) < days).flatMap((order) => order.orderItems);
  const sellers = [...new Set(lines.map((line) => line.product))].map((product) => {
    const own = lines.filter((line) => line.product === product);
    return {
      product,
      qty: sum(own, (line) => line.qty),
      total: dinars(own, (line) => line.qty * line.price),
    };
  });
  expect(dashboard.bestSellers).toMatchObject(
    sellers.sort((a, b) => b.qty - a.qty || b.total - a.total).slice(0, 5),
  );
}

test('the figures equal plain sums over the orders, as days pass and sales are taken back', async () => {
  const products = [];
  for (const price of [1.1, 2.35, 7, 12.9, 30, 45.55, 99]) {
    products.push(
      await sell(admin, {
        price,
        countInStock: 9000,
        sizes: ['S', 'M'],
        sizesPrices: [price, price],
      }),
    );
  }
  const line = fc.record({
    product: fc.constantFrom(...products),
    size: fc.constantFrom('S', 'M'),
    qty: fc.integer({ min: 1, max: 4 }),
  });
  const step = fc.record({
    hours: fc.constantFrom(0, 0, 1, 7, 30),
    lines: fc.uniqueArray(line, {
      minLength: 1,
      maxLength: 4,
      selector: ({ product, size }) => product + size,
    }),
    takenBack: fc.option(fc.nat(), { freq: 2 }),
    days: fc.constantFrom(1, 3, 7, 7, 30),
  });
  const orders = [];
  for (const { hours, lines, takenBack, days } of fc.sample(step, { seed: 3, numRuns: 50 })) {
    api.clock.advance(hours * HOUR);
    admin = await api.admin();
    orders.push(await place(admin, lines));
    if (takenBack !== null) {
      const [{ _id: id }] = orders.splice(takenBack % orders.length, 1);
      await moveOrder(admin, id, 'cancel');
    }
    await expectPlainSums(days, orders);
  }
  expect(orders.length).toBeGreaterThan(10);
});

test('the order that fills a batch sums those that wait, once, with no reader', async () => {
  const product = await sell(admin);
  const sold = () => api.db.selectFrom('product_sales').select('qty').execute();
  for (const qty of [1, 2]) await place(admin, [{ product, qty }]);
  expect(await sold()).toEqual([]);
  await api.db.transaction().execute((trx) => queueProductSales(trx, ORDERS_IN_A_BATCH));
  expect(await sold()).toEqual([{ qty: 3 }]);
  await place(admin, [{ product, qty: 4 }]);
  expect((await read()).bestSellers).toMatchObject([{ product, qty: 7 }]);
});

test('a day ends at midnight in Tunis', async () => {
  const product = await sell(admin);
  for (const instant of ['2026-03-01T22:59:59Z', '2026-03-01T23:00:00Z', '2026-03-02T08:00:00Z']) {
    api.clock.set(instant);
    await place(admin, [{ product, qty: 2 }]);
  }
  const recorded = await read(2);
  expect(recorded.sales).toMatchObject([
    { day: '2026-03-01', orders: 1 },
    { day: '2026-03-02', orders: 2 },
  ]);
});

test('orders wait, oldest first, until they are delivered, and outlive their product', async () => {
  const product = await sell(admin, { name: 'Balle' });
  const ids = [];
  for (let count = 0; count < 7; count += 1)
    ids.push((await place(admin, [{ product, qty: 1 }]))._id);
  for (const call of [`${ids[0]}/pay`, `${ids[0]}/deliver`, `${ids[2]}/pay`, `${ids[2]}/pay`]) {
    expect((await admin.put(`/api/orders/${call}`)).status).toBe(200);
  }
  await admin.delete(`/api/products/${product}`);
  const { waiting, bestSellers, lowStock } = await read();
  expect(waiting.count).toBe(6);
  expect(waiting.oldest.map(({ number }) => number)).toEqual([2, 3, 4, 5, 6]);
  expect(bestSellers).toMatchObject([{ product, name: 'Balle', qty: 7, total: 70 }]);
  expect(lowStock).toEqual([]);
});

test('low stock lists what is on sale from five units down, by size when sizes have their own', async () => {
  const sized = { sizes: ['S', 'M'], sizesPrices: [10, 10], countInStock: undefined };
  await sell(admin, { name: 'Six', countInStock: 6 });
  await sell(admin, { name: 'Cinq', countInStock: 5 });
  await sell(admin, { name: 'Masqué', countInStock: 0, active: false });
  await sell(admin, { name: 'Masqué', ...sized, sizesStock: [0, 0], active: false });
  await sell(admin, { name: 'Collier', ...sized, sizesStock: [3, 0] });
  await sell(admin, { name: 'Harnais', ...sized, sizesStock: [40, 1] });
  expect(
    (await read()).lowStock.map(({ name, size, countInStock }) => [name, size, countInStock]),
  ).toEqual([
    ['Collier', 'M', 0],
    ['Harnais', 'M', 1],
    ['Collier', 'S', 3],
    ['Cinq', undefined, 5],
  ]);
});

test('once ranked, a reading neither sorts nor scans a table that grows', async () => {
  await place(admin, [{ product: await sell(admin, { countInStock: 3 }), qty: 1 }]);
  await read();
  const plans = await plansOf(api.db, (db) =>
    dashboardHandlers({ ...api.shop, db }).getDashboard({ query: {} }),
  );
  const slowSteps = plans.flat().filter((step) => /SCAN|TEMP B-TREE|Seq Scan|Sort/.test(step));
  expect(plans.length).toBeGreaterThan(4);
  expect(slowSteps.filter((step) => !step.includes('order_counts'))).toEqual([]);
});
