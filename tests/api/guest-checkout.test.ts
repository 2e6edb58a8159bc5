import { expect, test } from 'vitest';
import { GUEST_ALLOWANCE } from '#server/platform/http/rate-limits.ts';
import { useApi } from '#tests/support/api.ts';
import { ADDRESS, orderOf, sell, stockOf } from '#tests/support/orders.ts';

const api = useApi({ rateLimits: true });
const KEY = 'Zk3v9QpL0aX7cN2mB5tR8wY1uH4eJ6sD';

async function openToGuests() {
  const admin = await api.admin();
  const product = await sell(admin, { countInStock: 10 });
  const allow = (guestCheckout) => admin.put('/api/settings', { guestCheckout });
  await allow(true);
  return { admin, product, allow, body: orderOf([{ product, qty: 2 }]) };
}

const send = (client, body, key = KEY) =>
  client.post('/api/orders', body, { headers: { 'Idempotency-Key': key } });
const lookUp = (idempotencyKey = KEY) => api.post('/api/orders/guest-lookup', { idempotencyKey });
const phoning = (body, phone) => ({ ...body, shippingAddress: { ...ADDRESS, phone } });

test('it is off until the owner turns it on', async () => {
  expect((await api.get('/api/settings')).body.guestCheckout).toBe(false);
  const { status, body } = await send(api, orderOf([]));
  expect([status, body.code]).toEqual([401, 'not_signed_in']);
});

test('a guest orders under the name of the address, and the link names nobody', async () => {
  const { admin, body } = await openToGuests();
  const { status, body: order } = await api.post('/api/orders', body);
  expect([status, order.isMailed, order.nextEvents]).toEqual([201, false, []]);
  expect((await admin.get(`/api/orders/${order._id}`)).body.user).toEqual({
    name: `${ADDRESS.name} ${ADDRESS.lastName}`,
    email: ADDRESS.email,
  });
  expect(String((await api.get(`/api/orders/${order._id}`)).bytes)).not.toContain(ADDRESS.phone);

  const namesake = await api.customer({ email: ADDRESS.email });
  expect((await namesake.get('/api/orders/myorders')).body).toEqual([]);
});

test.each(['Bearer dead', 'Bearer', 'Basic abc'])('"%s" is no guest', async (authorization) => {
  const { body } = await openToGuests();
  expect((await api.post('/api/orders', body, { headers: { authorization } })).status).toBe(401);
});

test('a double tap places one order, and a raised price none', async () => {
  const { admin, product, body } = await openToGuests();
  expect((await send(api, { ...body, totalPrice: 1 })).body.code).toBe('repriced');
  const [first, second] = await Promise.all([send(api, body), send(api, body)]);
  expect([first.status, second.body._id]).toEqual([201, first.body._id]);
  expect(await stockOf(admin, product)).toBe(8);
});

test("a key that is another's tells nothing of their order", async () => {
  const { body } = await openToGuests();
  const customer = await api.customer();
  const customersKey = KEY.toLowerCase();
  await Promise.all([send(api, body), send(api, body, '1'), send(customer, body, customersKey)]);
  const other = phoning(body, '98 765 432');
  for (const { status, body: answer } of [
    await send(api, other),
    await send(api, other, '1'),
    await send(customer, other),
    await send(api, body, customersKey),
  ]) {
    expect([status, answer.code]).toEqual([409, 'idempotency_key_reused']);
    expect(JSON.stringify(answer)).not.toMatch(/\d/);
  }
  expect((await lookUp('1')).status).toBe(400);
  expect((await lookUp(customersKey)).body).toEqual({});
  expect((await send(customer, body, '1')).body.user._id).toBe(customer.user._id);
});

test('a lost answer is settled once the setting is off, and after signing in', async () => {
  const { admin, product, allow, body } = await openToGuests();
  expect((await lookUp()).body).toEqual({});
  const { _id } = (await send(api, body)).body;
  await allow(false);

  const found = await lookUp();
  expect(found.body.order._id).toBe(_id);
  expect(String(found.bytes)).not.toContain(ADDRESS.phone);
  expect((await send(await api.customer(), body)).body._id).toBe(_id);
  expect(await stockOf(admin, product)).toBe(8);
});

test('guests are limited by phone, then by address, and never shut out a customer', async () => {
  const { body } = await openToGuests();
  const flood = (count, bodyOf) =>
    Promise.all(Array.from({ length: count }, (_, n) => api.post('/api/orders', bodyOf(n))));
  const refusedIn = (answers) => answers.filter(({ status }) => status === 429).length;
  const tooCheap = { ...body, totalPrice: 1 };
  const { perAccountAtAddress, perAddress } = GUEST_ALLOWANCE;
  expect(refusedIn(await flood(perAccountAtAddress + 1, () => tooCheap))).toBe(1);

  const neighbour = (n) => phoning(tooCheap, String(98_000_000 + n));
  expect(refusedIn(await flood(perAddress - perAccountAtAddress, neighbour))).toBe(1);
  expect((await send(await api.customer(), body)).status).toBe(201);
});
