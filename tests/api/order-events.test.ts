import { beforeEach, describe, expect, test } from 'vitest';
import { PASSWORD, useApi } from '#tests/support/api.ts';
import {
  moveOrder,
  place,
  readyToOrder,
  refused,
  saveProduct,
  sell,
  stockOf,
} from '#tests/support/orders.ts';
import { everyRow } from './support/every-row.ts';

const api = useApi();
let admin, customer, product, order;

beforeEach(async () => {
  ({ admin, customer, product } = await readyToOrder(api));
  order = await place(customer, [{ product, qty: 2 }]);
});

const post = (client, event) => client.post(`/api/orders/${order._id}/events`, event);
const move = (...events) => moveOrder(admin, order._id, ...events);
const readBy = async (client) => (await client.get(`/api/orders/${order._id}`)).body;

describe('who may do and see what', () => {
  test('a customer cancels their new order, once', async () => {
    const { body } = await post(customer, { type: 'cancel', note: ' Commandé deux fois. ' });
    expect(body).toMatchObject({ status: 'cancelled', nextEvents: [] });
    expect(body.history[1]).toMatchObject({ by: 'Zoé Cliente', note: 'Commandé deux fois.' });
    expect(await refused(admin, 409, () => post(customer, { type: 'cancel' }))).toEqual({
      code: 'transition_not_allowed',
      message: 'Cette commande est déjà annulée.',
    });
    expect(await stockOf(admin, product)).toBe(10);
  });

  test('once it is confirmed, they are told to call', async () => {
    await move('confirm');
    const { message } = await refused(admin, 403, () => post(customer, { type: 'cancel' }));
    expect(message).toContain('appelez la boutique');
  });

  test('the tracking link alone does nothing', async () => {
    const stranger = await api.customer();
    await refused(admin, 401, () => post(api, { type: 'cancel' }));
    await refused(admin, 403, () => post(stranger, { type: 'cancel' }));
    for (const reader of [api, stranger]) expect((await readBy(reader)).nextEvents).toEqual([]);
  });

  test("the link shows the parcel but no name, and the shop's notes stay in the shop", async () => {
    const note = 'Client difficile';
    await move(
      { type: 'confirm', note },
      { type: 'ship', courier: 'Aramex', trackingNumber: ' A٤2 ' },
    );
    const tracked = await readBy(api);
    expect(tracked).toMatchObject({ courier: 'Aramex', trackingNumber: 'A42' });
    expect(tracked.history.map(Object.keys)).toEqual(Array(3).fill(['type', 'status', 'at']));
    for (const path of [`/api/orders/${order._id}`, '/api/orders/myorders']) {
      expect(String((await customer.get(path)).bytes)).not.toContain(note);
    }
    expect((await readBy(await api.staff())).history[1].note).toBe(note);
  });
});

test('a courier keeps its first spelling, and the last one used is suggested first', async () => {
  const names = [];
  for (const courier of [' Rapide  Poste ', 'Éclair', ' ', 'RAPIDE POSTE', 'eclair']) {
    api.clock.advance(1000);
    order = await place(customer, [{ product, qty: 1 }]);
    names.push((await move('confirm', { type: 'ship', courier })).courier);
  }
  expect(names).toEqual(['Rapide Poste', 'Éclair', undefined, 'Rapide Poste', 'Éclair']);
  expect((await admin.get('/api/orders/couriers')).body.couriers).toEqual([
    'Éclair',
    'Rapide Poste',
  ]);
});

test('a return names the damaged line that the order does not have', async () => {
  await move('pay');
  const send = () => post(admin, { type: 'return', damagedLines: [0, 1] });
  expect((await refused(admin, 400, send)).fields).toEqual({
    'damagedLines.1': "Cette commande n'a pas cet article.",
  });
});

test.each([[['cancel']], [['confirm', 'ship', 'refuse']], [['pay', 'deliver', 'return']]])(
  'the pay and deliver calls are refused after %j',
  async (events) => {
    await move(...events);
    for (const call of ['pay', 'deliver']) {
      await refused(admin, 409, () => admin.put(`/api/orders/${order._id}/${call}`));
    }
  },
);

describe('stock that comes back to a product that has changed', () => {
  const sized = (sizes, sizesStock) => ({ sizes, sizesPrices: sizes.map(() => 10), sizesStock });
  const shared = (sizes) => ({ ...sized(sizes), countInStock: 7 });
  const COUNTED = sized(['1 kg', '1,5 kg'], [5, 5]);

  test.each([
    ['renamed and withdrawn', COUNTED, { ...COUNTED, name: 'Autre', active: false }, [5, 7]],
    ['with its sizes swapped', COUNTED, sized(['1,5 kg', '1 kg'], [3, 5]), [5, 5]],
    ['with the size respelled', COUNTED, sized(['1 kg', '1.5KG'], [5, 3]), [5, 5]],
    ['now counted by size', shared(['1 kg', '1,5 kg']), COUNTED, [5, 7]],
    ['now sharing its stock', COUNTED, shared(['1 kg', '1,5 kg']), 9],
    ['sharing its stock, with the size renamed', shared(['1,5 kg']), shared(['Grand']), 9],
  ])('%s', async (_, before, after, stock) => {
    const changed = await sell(admin, before);
    order = await place(customer, [{ product: changed, qty: 2, size: '1,5 kg' }]);
    await saveProduct(admin, changed, after);
    expect((await move('cancel')).history[1]).not.toHaveProperty('unshelvedLines');
    expect(await stockOf(admin, changed)).toEqual(stock);
    const total = [stock].flat().reduce((sum, count) => sum + count);
    expect((await admin.get(`/api/products/${changed}`)).body.countInStock).toBe(total);
  });

  test('a product or a size that is gone takes nothing, and the history says so', async () => {
    const [deleted, narrowed] = [await sell(admin), await sell(admin, COUNTED)];
    order = await place(customer, [
      { product: deleted, qty: 1 },
      { product, qty: 3 },
      { product: narrowed, qty: 1, size: '1,5 kg' },
    ]);
    await admin.delete(`/api/products/${deleted}`);
    await saveProduct(admin, narrowed, sized(['1 kg', '3 kg'], [5, 1]));
    expect((await move('cancel')).history[1].unshelvedLines).toEqual([0, 2]);
    expect([await stockOf(admin, product), await stockOf(admin, narrowed)]).toEqual([8, [5, 1]]);
  });

  test('a product form opened before the stock came back cannot overwrite it', async () => {
    const { version } = (await admin.get(`/api/products/${product}`)).body;
    await move('cancel');
    const saved = await admin.put(`/api/products/${product}`, { version, countInStock: 8 });
    expect(saved.status).toBe(409);
  });
});

test('an order cancelled before its batch is summed leaves the others counted', async () => {
  await place(customer, [{ product, qty: 3 }]);
  await move('cancel');
  await place(customer, [{ product, qty: 1 }]);
  for (const days of [7, 12]) {
    const { bestSellers, sales } = (await admin.get(`/api/dashboard?days=${days}`)).body;
    expect(bestSellers).toMatchObject([{ product, qty: 4, total: 40 }]);
    expect(sales.at(-1).orders).toBe(2);
  }
});

test.each([[['cancel']], [['ship', 'refuse', 'return']], [['pay', 'deliver']]])(
  "an erased customer's order keeps its address until the end of %j, then loses it and its notes",
  async (events) => {
    await move({ type: 'confirm', note: 'Joindre sa sœur Amel' });
    const erased = await customer.call('DELETE', '/api/users/profile', {
      currentPassword: PASSWORD,
    });
    expect(erased.status).toBe(200);
    for (const event of events) {
      expect((await readBy(admin)).shippingAddress.address).toBe('1 rue des Chats');
      await move(event);
    }
    const { orders, order_history } = await everyRow(api.db);
    expect([...orders, ...order_history].join()).not.toMatch(/rue des Chats|Amel|Zoé/);
  },
);
