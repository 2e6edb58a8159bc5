import { expect, test } from 'vitest';
import { PASSWORD } from '#tests/support/api.ts';
import { dumpOf, startMailingShop } from '#tests/support/mailing-shop.ts';
import { correct, enter } from '#tests/support/order-edits.ts';
import { ADDRESS, moveOrder, orderOf, place, sell } from '#tests/support/orders.ts';

const leave = (customer, body = { currentPassword: PASSWORD }) =>
  customer.call('DELETE', '/api/users/profile', body);

/** A customer with an order and a review, all of whose personal texts hold "zorglub". */
async function withCustomer() {
  const { api, outbox } = await startMailingShop();
  const admin = await api.admin();
  const customer = await api.customer({ name: 'Zorglub', email: 'zorglub@example.com' });
  const product = await sell(admin);
  const shippingAddress = {
    ...ADDRESS,
    name: 'Zorglub',
    lastName: 'Zorglub',
    address: '1 rue Zorglub',
    city: 'Zorglubville',
    email: 'zorglub.colis@example.com',
    description: 'Sonner chez Zorglub',
  };
  async function order(key) {
    const body = orderOf([{ product, qty: 1 }], { shippingAddress, description: 'Pour Zorglub' });
    const headers = { 'Idempotency-Key': `zorglub-key-${key}` };
    return (await customer.post('/api/orders', body, { headers })).body;
  }
  async function close({ _id }) {
    await admin.put(`/api/orders/${_id}/pay`);
    return (await admin.put(`/api/orders/${_id}/deliver`)).body;
  }
  const read = async ({ _id }) => (await admin.get(`/api/orders/${_id}`)).body;
  await customer.post(`/api/products/${product}/reviews`, { rating: 4, comment: 'Très bien' });
  return { api, outbox, admin, customer, product, shippingAddress, order, close, read };
}

test("the download holds the caller's account, orders and reviews, and nobody else's", async () => {
  const { api, customer, product, order } = await withCustomer();
  const placed = await order(1);
  const other = await api.customer();
  await place(other, [{ product, qty: 1 }]);
  await other.post(`/api/products/${product}/reviews`, { rating: 1, comment: 'Bof' });

  const { body } = await customer.get('/api/users/profile/data');
  expect(body.account).toEqual(customer.user);
  expect(body.orders).toEqual([placed]);
  expect(body.reviews).toMatchObject([
    { product, productName: 'Croquettes', comment: 'Très bien' },
  ]);
});

test.each([
  ['its customer', ({ customer }) => leave(customer)],
  ['an admin', ({ admin, customer }) => admin.delete(`/api/users/${customer.user._id}`)],
])('deleted by %s, an account leaves closed orders at once, open ones later', async (_, remove) => {
  const { api, outbox, admin, customer, product, order, close, read } = await withCustomer();
  const closed = await close(await order(1));
  const open = await order(2);
  expect((await remove({ admin, customer })).status).toBe(200);
  expect((await customer.get('/api/users/profile')).status).toBe(401);
  expect(await outbox()).toEqual([]);

  const { number, orderItems, totalPrice, taxPrice, paidAt } = closed;
  const figures = { number, orderItems, totalPrice, taxPrice, paidAt };
  const kept = await read(closed);
  expect(kept).toMatchObject({ ...figures, user: { name: 'Ancien client' } });
  expect(kept.history.map(({ by }) => by)).toEqual(['Ancien client', 'Admin 1', 'Admin 1']);
  await admin.put(`/api/orders/${open._id}/pay`);
  expect((await read(open)).shippingAddress).toEqual(open.shippingAddress);

  expect((await close(open)).user.name).toBe('Ancien client');
  const dump = await dumpOf(api.db);
  expect(dump).not.toMatch(/zorglub|"2070"|"body_digest":"/i);
  expect(dump).not.toContain(customer.user._id);
  expect(dump).not.toContain(open.shippingAddress.phone);
  const { reviews } = (await api.get(`/api/products/${product}`)).body;
  expect(reviews).toMatchObject([{ name: 'Ancien client', rating: 4 }]);
});

test('an invoice keeps the name and the address, but no way to reach its customer', async () => {
  const { api, customer, order, close } = await withCustomer();
  const { shippingAddress } = await close(await order(1));
  await leave(customer);
  const { content } = await api.db.selectFrom('invoices').selectAll().executeTakeFirstOrThrow();
  expect(content.match(/[^"]*zorglub[^"]*/gi)).toEqual([
    'Zorglub Zorglub',
    '1 rue Zorglub',
    'Zorglubville',
  ]);
  expect(content).not.toContain(shippingAddress.phone);
});

test('an order that closes while its customer leaves is anonymised', async () => {
  const { api, customer, order, close } = await withCustomer();
  const open = await order(1);
  await Promise.all([close(open), leave(customer, {})]);
  expect(await dumpOf(api.db)).not.toMatch(/zorglub/i);
});

const erase = (admin, { _id }) => admin.delete(`/api/orders/${_id}/customer`);

test.each([
  ['guest', 'Ancien client'],
  ['caller', 'Admin 1'],
])("an admin erases a %s's closed order, and the books stay", async (kind, placedBy) => {
  const { api, outbox, admin, customer, product, shippingAddress } = await withCustomer();
  await leave(customer);
  await admin.put('/api/settings', { guestCheckout: true });
  const lines = [{ product, qty: 1 }];
  const placed =
    kind === 'guest'
      ? (await api.post('/api/orders', orderOf(lines, { shippingAddress }))).body
      : await enter(admin, lines, { shippingAddress });
  const { _id, number } = placed;
  await admin.post(`/api/desk/${_id}/calls`, { outcome: 'noAnswer' });
  const { totalPrice } = await correct(admin, placed, { address: { address: '2 rue Zorglub' } });
  const ship = { type: 'ship', courier: 'Rapide', note: 'Zorglub est pressé' };
  await moveOrder(admin, _id, 'confirm', ship);
  const refusal = await erase(admin, placed);
  expect([refusal.status, refusal.body.code]).toEqual([409, 'order_open']);

  const payment = { courier: 'Rapide', lines: [{ orderNumber: number }], received: totalPrice };
  await admin.post('/api/money/payments', payment);
  const readBooks = async () => [
    (await admin.get('/api/money')).body,
    (await admin.get(`/api/orders/${_id}/invoice`)).bytes,
  ];
  const books = await readBooks();
  const { body: erased } = await erase(admin, placed);
  expect(erased).toMatchObject({
    status: 'delivered',
    totalPrice,
    user: { name: 'Ancien client' },
  });
  expect(erased.history.map(({ by }) => by)).toEqual([placedBy, ...Array(5).fill('Admin 1')]);
  expect(await dumpOf(api.db)).not.toMatch(/zorglub|20 ?123 ?456/i);
  expect(await outbox()).toEqual([]);
  expect(await readBooks()).toEqual(books);
  expect((await erase(admin, placed)).body).toEqual(erased);
  expect((await admin.get('/api/orders?keyword=ancien')).headers['x-total-count']).toBe('1');
});

test("an account's order is erased with that account, not alone", async () => {
  const { admin, order, close } = await withCustomer();
  const closed = await close(await order(1));
  expect((await erase(admin, closed)).body.code).toBe('has_account');
});

test('a wrong password, none after 15 minutes, or being the last admin deletes nothing', async () => {
  const { api, admin, customer, order, close } = await withCustomer();
  await close(await order(1));
  const before = await dumpOf(api.db);
  expect((await leave(customer, { currentPassword: 'Mauvais123' })).status).toBe(400);
  api.clock.advance(15 * 60_000);
  expect((await customer.delete('/api/users/profile')).body.fields).toHaveProperty(
    'currentPassword',
  );
  expect((await leave(admin)).body.code).toBe('last_admin');
  expect(await dumpOf(api.db)).toBe(before);
});

test('an erased order that is reopened loses its new notes when it closes again', async () => {
  const { admin, customer, order, close, read } = await withCustomer();
  const placed = await order(1);
  const send = (type, note) => admin.post(`/api/orders/${placed._id}/events`, { type, note });
  await send('confirm');
  await send('ship');
  await close(placed);
  await leave(customer);
  expect((await send('reopen', 'Zorglub était absent')).status).toBe(200);
  expect(JSON.stringify(await read(placed))).toContain('Zorglub');
  await close(placed);
  expect(JSON.stringify(await read(placed))).not.toMatch(/zorglub/i);
});
