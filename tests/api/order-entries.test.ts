import { beforeEach, expect, test } from 'vitest';
import { articlesWithCode, lastAddressOf } from '#server/workflows/order-edits/lookups.ts';
import { useApi } from '#tests/support/api.ts';
import { CALLER, correct, enter, entryOf } from '#tests/support/order-edits.ts';
import { place, readyToOrder, refused, sell, stockOf } from '#tests/support/orders.ts';
import { plansOf } from '#tests/support/query-plans.ts';

const api = useApi();
let admin, customer, product, clerk, lines;

beforeEach(async () => {
  ({ admin, customer, product } = await readyToOrder(api));
  await admin.put('/api/settings', { taxRate: 0, shippingFee: 7, freeShippingAbove: 50 });
  clerk = await api.staff();
  lines = [{ product, qty: 2 }];
});

const stepsOf = ({ history }) => history.map(({ type }) => type);
const AT_COUNTER = { channel: 'counter', shippingAddress: undefined };

test('a phone order needs no e-mail and no account, and may start confirmed', async () => {
  const order = await enter(clerk, [{ product, qty: 2, price: 1 }], { status: 'confirmed' });
  expect(order).toMatchObject({ channel: 'phone', status: 'confirmed', totalPrice: 27 });
  expect(order.user).toEqual({ name: 'Sami', email: '' });
  expect(order.history).toMatchObject(
    ['place', 'confirm'].map((type) => ({ type, by: clerk.user.name })),
  );
  expect((await clerk.get('/api/orders/myorders')).body).toEqual([]);
  expect(await stockOf(admin, product)).toBe(8);
  expect((await place(customer, lines)).channel).toBe('web');
});

test('a counter sale has no address and no delivery, and is finished with its invoice', async () => {
  const sale = await enter(clerk, lines, { ...AT_COUNTER, status: 'delivered' });
  expect(sale).toMatchObject({ shippingPrice: 0, totalPrice: 20, isPaid: true, isDelivered: true });
  expect(stepsOf(sale)).toEqual(['place', 'pay', 'deliver']);
  expect((await admin.get(`/api/orders/${sale._id}/invoice`)).status).toBe(200);

  const setAside = await enter(clerk, lines, AT_COUNTER);
  expect((await correct(clerk, setAside, { orderItems: [{ product, qty: 1 }] })).totalPrice).toBe(
    10,
  );
});

test.each([
  [
    { shippingAddress: {} },
    ['phone', 'name', 'address', 'city'].map((name) => `shippingAddress.${name}`),
  ],
  [{ shippingAddress: { ...CALLER, email: 'non' } }, ['shippingAddress.email']],
  [{ channel: 'counter', shippingAddress: { phone: '12' } }, ['shippingAddress.phone']],
  [{ status: 'delivered' }, ['status']],
  [{ totalPrice: 'cher' }, ['totalPrice']],
])('%j is refused', async (changes, fields) => {
  const send = () => clerk.post('/api/orders/entries', entryOf(lines, changes));
  expect(Object.keys((await refused(admin, 400, send)).fields)).toEqual(fields);
});

test('a double tap makes one order, and its key serves no other', async () => {
  const send = (body) =>
    clerk.post('/api/orders/entries', body, { headers: { 'Idempotency-Key': 'tap' } });
  const sale = entryOf(lines, { ...AT_COUNTER, status: 'delivered' });
  const [first, second] = await Promise.all([send(sale), send(sale)]);
  expect([first.status, second.body]).toEqual([201, first.body]);
  expect(await stockOf(admin, product)).toBe(8);
  expect((await refused(admin, 409, () => send(entryOf(lines)))).code).toBe(
    'idempotency_key_reused',
  );
});

test('a known number gives its last address, however it is typed', async () => {
  const addressOf = async (phone) =>
    (await clerk.get(`/api/orders/last-address?phone=${encodeURIComponent(phone)}`)).body.address;
  await enter(clerk, lines);
  await enter(clerk, lines, { shippingAddress: { ...CALLER, city: 'Gabès' } });
  await enter(clerk, lines, { channel: 'counter', shippingAddress: { phone: CALLER.phone } });
  await enter(clerk, lines, AT_COUNTER);
  expect(await addressOf('+216 98765432')).toMatchObject({ ...CALLER, city: 'Gabès' });
  expect([await addressOf('98765433'), await addressOf('')]).toEqual([undefined, undefined]);
});

test('a SKU or a barcode finds its size, if it is on sale', async () => {
  const sized = { sizes: ['S', 'M'], sizesPrices: [1, 2], sizesBarcodes: ['', '6191234567897'] };
  const collar = await sell(admin, { ...sized, sizesSkus: ['COL-S', 'COL-M'] });
  await sell(admin, { ...sized, active: false });
  const find = async (code) =>
    (await clerk.get(`/api/orders/articles?code=${code}`)).body.articles.map((it) => [
      it.product._id,
      it.size,
    ]);
  expect(await find('col-s')).toEqual([[collar, 'S']]);
  expect(await find('6191234567897')).toEqual([[collar, 'M']]);
  expect([await find('COL'), await find('')]).toEqual([[], []]);
});

test('both look-ups go through an index', async () => {
  const [codes] = await plansOf(api.db, (db) => articlesWithCode(db, '619'));
  const [phones] = await plansOf(api.db, (db) => lastAddressOf(db, CALLER.phone));
  expect(codes.join()).toContain('product_sizes_by_barcode');
  expect(phones.join()).toContain('orders_by_phone');
});
