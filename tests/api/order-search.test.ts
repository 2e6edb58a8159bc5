import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { formatDay } from '#domain/shared/dates.ts';
import { fold } from '#domain/shared/text.ts';
import { searchOrders } from '#server/orders/listing.ts';
import { countOrdersByDay } from '#tests/support/derived-rows.ts';
import { backfill as backfillKeys } from '#server/platform/db/migrations/025-order-search.ts';
import { startApi } from '#tests/support/api.ts';
import { ADDRESS, moveOrder, place, sell } from '#tests/support/orders.ts';
import { plansOf } from '#tests/support/query-plans.ts';

const NAMES = ['Amel Ben Exemple', 'Benoît Témoin', 'Abderrahmane 7', 'ليلى مثال', 'Zoé Partante'];
const PHONES = ['20 123 456', '+216 20123456', '98.765.432', '55 000 111'];
const GOVERNORATES = ['Tunis', 'Tunis', 'Sfax'];
const PARTS = [
  'ben',
  'EN',
  'e',
  'ben amel',
  'derrahmane',
  'derrahmanx',
  'يلى',
  '7',
  'ben 6',
  'zoe',
  'leila',
  'hedi ben',
];
const DAYS = ['2026-03-01', '2026-03-02', '2026-03-03', '2026-03-04'];

let api, admin, orders;

const list = (query) => admin.get(`/api/orders?${new URLSearchParams(query)}`);
const numbersOf = (found) => found.map(({ number }) => number);

beforeAll(async () => {
  api = await startApi();
  admin = await api.admin();
  const product = await sell(admin, { countInStock: 100 });
  const customers = [];
  for (const name of NAMES) customers.push(await api.customer({ name }));
  for (let n = 0; n < 24; n += 1) {
    // One order in eight comes just after midnight in Tunis.
    api.clock.set(Date.parse('2026-03-01T11:00:00Z') + n * 3 * 3_600_000);
    const shippingAddress = {
      ...ADDRESS,
      name: n % 7 === 0 ? 'Hédi' : ADDRESS.name,
      phone: PHONES[n % 4],
      governorate: GOVERNORATES[n % 3],
    };
    const { _id } = await place(customers[n % 5], [{ product, qty: 1 + (n % 3) }], {
      shippingAddress,
    });
    if (n % 4 === 0)
      await moveOrder(admin, _id, 'confirm', {
        type: 'ship',
        trackingNumber: `RP-${900_100 + n} TN`,
      });
    if (n % 2 === 0 || n % 5 === 4) await admin.put(`/api/orders/${_id}/pay`);
    if (n % 4 === 0 || n % 5 === 4) await admin.put(`/api/orders/${_id}/deliver`);
  }
  const leaving = { currentPassword: customers[4].password };
  expect((await customers[4].call('DELETE', '/api/users/profile', leaving)).status).toBe(200);
  orders = (await list({ sort: 'number' })).body;
});
afterAll(() => api.close());

function isAskedFor(order, { keyword = '', status, governorate, from = '0', to = '9' }) {
  const day = formatDay(order.createdAt);
  const { name, lastName } = order.shippingAddress;
  const names = fold(`${order.user.name} ${name} ${lastName}`);
  const holds = (word) => names.includes(word) || word === String(order.number);
  return (
    fold(keyword).split(' ').every(holds) &&
    [undefined, order.status].includes(status) &&
    [undefined, order.shippingAddress.governorate].includes(governorate) &&
    day >= from &&
    day <= to
  );
}

const queries = fc.record(
  {
    keyword: fc.constantFrom(...PARTS),
    status: fc.constantFrom('new', 'paid', 'delivered'),
    governorate: fc.constantFrom('Tunis', 'Sfax', 'Gabès'),
    from: fc.constantFrom(...DAYS),
    to: fc.constantFrom(...DAYS),
  },
  { requiredKeys: [] },
);

test('any mix of search and filters gives the pages and the count of a plain reading', async () => {
  const sparse = fc.tuple(queries, fc.subarray(['keyword', 'status', 'governorate', 'from', 'to']));
  const sorts = fc.constantFrom({}, { sort: 'total' }, { sort: 'number', direction: 'desc' });
  await fc.assert(
    fc.asyncProperty(
      sparse,
      sorts,
      fc.integer({ min: 1, max: 5 }),
      async ([all, kept], sort, page) => {
        const query = Object.fromEntries(
          Object.entries(all).filter(([name]) => kept.includes(name)),
        );
        const matches = orders.filter((order) => isAskedFor(order, query));
        if (sort.sort === 'total') matches.sort((one, other) => one.totalPrice - other.totalPrice);
        else matches.reverse();
        const { body, headers } = await list({ ...query, ...sort, page, limit: 3 });
        expect(numbersOf(body)).toEqual(numbersOf(matches.slice(3 * page - 3, 3 * page)));
        expect(headers['x-total-count']).toBe(String(matches.length));
      },
    ),
    { seed: 9, numRuns: 200 },
  );
});

test.each(['20123456', '+216 20 123 456', '0021620123456', '20 123 4', '٢٠١٢٣٤٥٦'])(
  'the phone %s is found however it was typed, unless its owner has left',
  async (keyword) => {
    const { body, headers } = await list({ keyword, sort: 'number' });
    expect(numbersOf(body)).toEqual([1, 2, 6, 9, 13, 14, 17, 18, 21, 22]);
    expect(headers['x-total-count']).toBe('10');
  },
);

test.each([
  ['RP-900108 TN', [9]],
  ['rp900108tn', [9]],
  ['RP 90011', [13, 17]],
  ['RP', []],
])('the tracking number %s is found, whole or from its start', async (keyword, numbers) => {
  const { body, headers } = await list({ keyword, sort: 'number' });
  expect([numbersOf(body), headers['x-total-count']]).toEqual([numbers, String(numbers.length)]);
});

test('a rare name, a number, a phone, a parcel and each filter are found without a scan', async () => {
  for (const query of [
    { keyword: 'amel' },
    { keyword: '12' },
    { keyword: '98765432' },
    { keyword: 'RP-900108 TN' },
    { status: 'paid' },
    { governorate: 'Sfax' },
    { governorate: 'Sfax', status: 'new' },
    { from: DAYS[1], to: DAYS[1] },
  ]) {
    const plans = await plansOf(api.db, (db) => searchOrders(db, query));
    expect(plans.join(), JSON.stringify(query)).not.toMatch(/(SCAN|Seq Scan on) (?!order_counts)/);
  }
});

test('the lookups are what the migration makes of the orders, with no trace of who left', async () => {
  const read = async () => ({
    phones: await api.db
      .selectFrom('orders')
      .select(['phone_key', 'names_key', 'tracking_key'])
      .orderBy('number')
      .execute(),
    endings: await api.db
      .selectFrom('name_endings')
      .fullJoin('order_names', 'key', 'name_key')
      .select(['name', 'ending', 'orders'])
      .orderBy('name')
      .orderBy('ending')
      .execute(),
    counts: await api.db
      .selectFrom('daily_counts')
      .selectAll()
      .where('orders', '<>', 0)
      .orderBy('day')
      .orderBy('governorate')
      .orderBy('status')
      .execute(),
  });
  const kept = await read();
  expect(JSON.stringify(kept)).not.toContain('partante');

  await api.db.updateTable('orders').set({ names_key: '', tracking_key: null }).execute();
  for (const table of ['order_names', 'name_endings', 'daily_counts']) {
    await api.db.deleteFrom(table).execute();
  }
  await countOrdersByDay(api.db);
  await backfillKeys(api.db);
  expect(await read()).toEqual(kept);
});
