import { beforeEach, expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import {
  ADDRESS,
  inColors,
  orderOf,
  place,
  readyToOrder,
  refused,
  saveProduct,
} from '#tests/support/orders.ts';

const api = useApi();
let admin, customer, product;

beforeEach(async () => {
  ({ admin, customer, product } = await readyToOrder(api));
});

const refusalOf = (body) => refused(admin, 400, () => customer.post('/api/orders', body));
const faultsOf = async (body) => Object.keys((await refusalOf(body)).fields);

test('a visitor cannot order', async () => {
  await refused(admin, 401, () => api.post('/api/orders', orderOf([{ product, qty: 1 }])));
});

test('a quantity is a whole number from 1, and its line is named', async () => {
  for (const qty of [
    0,
    -1,
    1.5,
    '1,5',
    '1.000',
    '',
    'deux',
    1e21,
    1_000_001,
    null,
    true,
    [1],
    undefined,
  ]) {
    const { message, fields } = await refusalOf(
      orderOf([
        { product, qty: 1 },
        { product, qty },
      ]),
    );
    expect(Object.keys(fields), String(qty)).toEqual(['orderItems.1.qty']);
    expect(message).toContain('Quantité (n° 2)');
  }
});

test('an order has from 1 to 100 lines', async () => {
  await saveProduct(admin, product, { countInStock: 200 });
  const lines = (count) => Array(count).fill({ product, qty: 1 });
  for (const orderItems of [[], lines(101), 'tout', null, undefined]) {
    expect(await faultsOf(orderOf(orderItems))).toEqual(['orderItems']);
  }
  expect((await place(customer, lines(100))).orderItems).toMatchObject([{ qty: 100 }]);
});

test('a line must name its product', async () => {
  expect(await faultsOf(orderOf([{ qty: 1 }]))).toEqual(['orderItems.0.product']);
  expect(await faultsOf(orderOf([{ product: {}, qty: 1 }]))).toEqual(['orderItems.0.product']);
  expect(await faultsOf(orderOf([null]))).toEqual(['orderItems.0']);
});

test('a size or a colour must be chosen where there is a choice', async () => {
  const sizes = { sizes: ['S', 'M'], sizesPrices: [10, 12] };
  await saveProduct(admin, product, {
    ...sizes,
    ...(await inColors(admin, ['#cc0000', '#0000cc'])),
  });
  expect((await refusalOf(orderOf([{ product, qty: 1, size: ' ' }]))).fields).toEqual({
    'orderItems.0.size': 'Choisissez une taille pour « Croquettes ».',
    'orderItems.0.color': 'Choisissez une couleur pour « Croquettes ».',
  });
});

test('the total must be an amount', async () => {
  for (const totalPrice of [-1, '-1', '', 'gratuit', 'Infinity', null, {}, undefined]) {
    expect(await faultsOf(orderOf([{ product, qty: 1 }], { totalPrice }))).toEqual(['totalPrice']);
  }
});

test('each faulty field of the address is named', async () => {
  const faults = [
    ...['name', 'lastName', 'address', 'city', 'postalCode', 'phone', 'email'].map((field) => [
      field,
      ' ',
    ]),
    ['phone', '123'],
    ['phone', '+33 6 12 34 56 78'],
    ['email', 'leila'],
    ['country', 'ZZ'],
    ['governorate', 'Paris'],
    ['city', 'La\u0000Marsa'],
    ['address', 'x'.repeat(301)],
  ];
  for (const [field, value] of faults) {
    const shippingAddress = { ...ADDRESS, [field]: value };
    expect(await faultsOf(orderOf([{ product, qty: 1 }], { shippingAddress }))).toEqual([
      `shippingAddress.${field}`,
    ]);
  }
});

test('all the faults come in one answer, whose message names the first', async () => {
  const shippingAddress = { ...ADDRESS, name: '', phone: '' };
  const body = orderOf([{ product, qty: 1 }], { shippingAddress, totalPrice: 'x' });
  const { message, fields } = await refusalOf(body);
  expect(message).toBe('Prénom : saisissez votre prénom.');
  expect(Object.keys(fields)).toEqual([
    'shippingAddress.name',
    'shippingAddress.phone',
    'totalPrice',
  ]);
});

test('a body without an address, with too long a note, or empty is refused', async () => {
  const lines = [{ product, qty: 1 }];
  expect(await faultsOf(orderOf(lines, { shippingAddress: null }))).toEqual(['shippingAddress']);
  expect(await faultsOf(orderOf(lines, { description: 'x'.repeat(1001) }))).toEqual([
    'description',
  ]);
  expect(await faultsOf(undefined)).toContain('orderItems');
});
