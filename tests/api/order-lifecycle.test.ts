import { beforeEach, describe, expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import {
  atTheDesk,
  moveOrder,
  place,
  readyToOrder,
  refused,
  stockOf,
} from '#tests/support/orders.ts';

const api = useApi();
let admin, customer, product;

beforeEach(async () => {
  ({ admin, customer, product } = await readyToOrder(api));
});

const MINUTE = 60_000;
let order, path;

beforeEach(async () => {
  order = await place(customer, [{ product, qty: 1 }], { description: 'Sonner deux fois.' });
  path = `/api/orders/${order._id}`;
});

describe('pay and deliver', () => {
  test('move the order, and the history says what, when and who', async () => {
    api.clock.advance(MINUTE);
    const { body: paid } = await admin.put(`${path}/pay`);
    api.clock.advance(MINUTE);
    const { body: delivered } = await admin.put(`${path}/deliver`);

    expect(paid).toMatchObject({ status: 'paid', isPaid: true, isDelivered: false });
    expect(paid).not.toHaveProperty('deliveredAt');
    expect(delivered).toMatchObject({
      status: 'delivered',
      isDelivered: true,
      paidAt: paid.paidAt,
    });
    expect(Date.parse(paid.paidAt)).toBeGreaterThanOrEqual(Date.parse(order.createdAt) + MINUTE);
    expect(Date.parse(delivered.deliveredAt)).toBeGreaterThanOrEqual(
      Date.parse(paid.paidAt) + MINUTE,
    );
    expect(delivered.history).toEqual([
      { type: 'place', status: 'new', at: order.createdAt, by: 'Zoé Cliente' },
      { type: 'pay', status: 'paid', at: paid.paidAt, by: admin.user.name },
      { type: 'deliver', status: 'delivered', at: delivered.deliveredAt, by: admin.user.name },
    ]);
    expect((await customer.get(path)).body).toEqual({ ...delivered, nextEvents: [] });
    expect(await stockOf(admin, product)).toBe(9);
  });

  test('leave the other orders alone', async () => {
    const other = await place(customer, [{ product, qty: 1 }]);
    await admin.put(`${path}/pay`);
    expect((await customer.get(`/api/orders/${other._id}`)).body).toEqual(other);
  });

  test('come in that order', async () => {
    expect(await refused(admin, 409, () => admin.put(`${path}/deliver`))).toEqual({
      code: 'transition_not_allowed',
      message: 'Seule une commande payée peut être marquée comme livrée.',
    });
  });

  test.each([[['confirm']], [['confirm', 'ship']]])('work after %j', async (events) => {
    await moveOrder(admin, order._id, ...events);
    expect((await admin.put(`${path}/pay`)).body.status).toBe('paid');
    expect((await admin.put(`${path}/deliver`)).body.status).toBe('delivered');
  });

  test('can be repeated, and keep their first dates', async () => {
    const { body: paid } = await admin.put(`${path}/pay`);
    api.clock.advance(MINUTE);
    expect((await admin.put(`${path}/pay`)).body).toEqual(paid);
    const { body: delivered } = await admin.put(`${path}/deliver`);
    api.clock.advance(MINUTE);
    expect((await admin.put(`${path}/deliver`)).body).toEqual(delivered);
    expect((await admin.put(`${path}/pay`)).body).toEqual(delivered);
  });

  test('happen once each when they race', async () => {
    const finish = async () => [await admin.put(`${path}/pay`), await admin.put(`${path}/deliver`)];
    const answers = (await Promise.all(Array.from({ length: 10 }, finish))).flat();
    expect(answers.map(({ status }) => status)).toEqual(Array(20).fill(200));
    const { history } = (await admin.get(path)).body;
    expect(history.map(({ type }) => type)).toEqual(['place', 'pay', 'deliver']);
  });

  test.each(['pay', 'deliver'])('%s needs an admin, and an order', async (event) => {
    await refused(admin, 401, () => api.put(`${path}/${event}`));
    await refused(admin, 403, () => customer.put(`${path}/${event}`));
    await refused(admin, 404, () => admin.put(`/api/orders/${order.number}/${event}`));
  });
});

describe('the tracking link', () => {
  test('shows the status, items, totals and town to anyone, and names nobody', async () => {
    await admin.put(`${path}/pay`);
    const { user, description, ...full } = (await customer.get(path)).body;
    const anonymous = {
      ...full,
      shippingAddress: { city: 'La Marsa', country: 'TN' },
      history: full.history.map(({ by, ...step }) => step),
    };
    const stranger = await api.customer();
    expect((await api.get(path)).body).toEqual(anonymous);
    expect((await stranger.get(path)).body).toEqual(anonymous);

    await customer.post('/api/users/logout');
    expect((await customer.get(path)).body).toEqual(anonymous);
  });

  test("shows a visitor no more once the customer's account is deleted", async () => {
    const before = (await api.get(path)).body;
    await admin.delete(`/api/users/${customer.user._id}`);
    expect((await api.get(path)).body).toEqual(before);
  });

  test('shows everything to the owner and to an admin, with a trailing space or slash', async () => {
    expect((await customer.get(`${path}%20`)).body).toEqual(order);
    expect((await admin.get(`${path}/`)).body).toEqual(atTheDesk(order));
  });

  test("needs the whole id: the order's number opens nothing", async () => {
    for (const id of [order.number, order._id.slice(0, -1), '0'.repeat(32), '%25', '%27']) {
      expect(await api.get(`/api/orders/${id}`)).toMatchObject({
        status: 404,
        body: { message: 'Commande introuvable.' },
      });
    }
  });
});
