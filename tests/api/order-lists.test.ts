import { beforeEach, describe, expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import { atTheDesk, place, readyToOrder, refused } from '#tests/support/orders.ts';

const api = useApi();
let admin, customer, product;

beforeEach(async () => {
  ({ admin, customer, product } = await readyToOrder(api));
});

let orders;

const numbersAt = async (query) =>
  (await admin.get(`/api/orders/?${new URLSearchParams(query)}`)).body.map(({ number }) => number);

beforeEach(async () => {
  const elodie = await api.customer({ name: 'Élodie Ben Exemple' });
  const ali = await api.customer({ name: 'ali 100% chats' });
  orders = [];
  for (const [buyer, qty] of [
    [customer, 2],
    [elodie, 1],
    [ali, 3],
    [customer, 1],
  ]) {
    orders.push(await place(buyer, [{ product, qty }]));
  }
});

test('an admin gets every order in full, newest first', async () => {
  const { body, headers } = await admin.get('/api/orders');
  expect(body).toEqual(orders.toReversed().map(atTheDesk));
  expect(headers['x-total-count']).toBe('4');
});

test('a customer gets their own orders, newest first', async () => {
  expect((await customer.get('/api/orders/myorders')).body).toEqual([orders[3], orders[0]]);
  expect(await customer.get('/api/orders/myorders?limit=1&page=2')).toMatchObject({
    body: [orders[0]],
    headers: { 'x-total-count': '2' },
  });
  expect((await admin.get('/api/orders/myorders')).body).toEqual([]);
});

test('the lists are guarded', async () => {
  await refused(admin, 401, () => api.get('/api/orders'));
  await refused(admin, 401, () => api.get('/api/orders/myorders'));
  await refused(admin, 403, () => customer.get('/api/orders'));
});

test('a wrong parameter is named', async () => {
  for (const [name, value] of [
    ['sort', 'id'],
    ['direction', 'up'],
    ['status', 'lost'],
    ['from', '2026-02-30'],
    ['to', 'hier'],
    ['page', 0],
    ['limit', 501],
  ]) {
    const { fields } = await refused(admin, 400, () => admin.get(`/api/orders?${name}=${value}`));
    expect(Object.keys(fields)).toEqual([name]);
  }
});

describe('search', () => {
  const expectFound = async (cases) => {
    for (const [keyword, numbers] of cases) {
      expect(await numbersAt({ keyword }), keyword).toEqual(numbers);
    }
  };

  test("finds any part of the customer's name, whatever the case, accents and order", () =>
    expectFound([
      ['ZOE', [4, 1]],
      ['lôdi', [2]],
      ['exemple  élodie', [2]],
      ['elodie zoe', []],
      [' ', [4, 3, 2, 1]],
    ]));

  test('finds a number, written as people write it', () =>
    expectFound([
      ['2', [2]],
      ['#4', [4]],
      ['N° 2', [2]],
      ['٢', [2]],
      ['zoé 4', [4]],
      ['100', [3]],
      ['9'.repeat(30), []],
    ]));

  test('reads text, never a pattern', () =>
    expectFound([
      ['%', [3]],
      ['_', []],
      ['.*', []],
      ["' or ''='", []],
      ['\\', []],
    ]));

  test('counts its matches over all pages', async () => {
    const { body, headers } = await admin.get('/api/orders?keyword=zoe&limit=1');
    expect(body).toEqual([atTheDesk(orders[3])]);
    expect(headers['x-total-count']).toBe('2');
  });
});

test('each of the six columns sorts both ways, and ties keep their place across pages', async () => {
  for (const [index, event] of [
    [2, 'pay'],
    [0, 'pay'],
    [0, 'deliver'],
  ]) {
    api.clock.advance(1000);
    await admin.put(`/api/orders/${orders[index]._id}/${event}`);
  }
  const ascending = {
    number: [1, 2, 3, 4],
    user: [3, 2, 1, 4],
    date: [1, 2, 3, 4],
    total: [2, 4, 1, 3],
    paid: [2, 4, 3, 1],
    delivered: [2, 3, 4, 1],
  };
  for (const [sort, numbers] of Object.entries(ascending)) {
    const pages = await Promise.all(
      [1, 2, 3, 4, 5].map((page) => numbersAt({ sort, page, limit: 1 })),
    );
    expect(pages.flat(), sort).toEqual(numbers);
    expect(await numbersAt({ sort, direction: 'desc' }), sort).toEqual(numbers.toReversed());
  }
});
