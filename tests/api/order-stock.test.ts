import { beforeEach, describe, expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import {
  inColors,
  orderOf,
  place,
  readyToOrder,
  refused,
  saveProduct,
  sell,
  stockOf,
} from '#tests/support/orders.ts';
import { sabotage } from '#tests/support/sabotage.ts';

const log = [];
const api = useApi({ log: { write: (line) => log.push(line) } });
let admin, customer, product;

beforeEach(async () => {
  ({ admin, customer, product } = await readyToOrder(api));
});

const SIZES = { sizes: ['S', 'M'], sizesPrices: [10, 12] };
const refusalOf = (lines, changes = {}) =>
  refused(admin, 409, () => customer.post('/api/orders', orderOf(lines, changes)));

describe('a shared stock', () => {
  test('can be sold to the last unit, and no further', async () => {
    await place(customer, [{ product, qty: 10 }]);
    expect(await stockOf(admin, product)).toBe(0);
    expect(await refusalOf([{ product, qty: 1 }])).toEqual({
      code: 'out_of_stock',
      message: '« Croquettes » est en rupture de stock.',
      fields: { 'orderItems.0': '« Croquettes » est en rupture de stock.' },
      shortages: [{ line: 0, product, available: 0 }],
    });
  });

  test('is counted over all its sizes', async () => {
    await saveProduct(admin, product, SIZES);
    const lines = (qty) => [
      { product, qty: 6, size: 'S' },
      { product, qty, size: 'M' },
    ];
    expect(await refusalOf(lines(5))).toMatchObject({
      message: 'Stock insuffisant pour « Croquettes » : il en reste 10, et vous en demandez 11.',
      shortages: [
        { line: 0, available: 10 },
        { line: 1, available: 10 },
      ],
    });
    await place(customer, lines(3));
    expect(await stockOf(admin, product)).toBe(1);
  });
});

test("a size's own stock is counted over its colours, apart from the other sizes", async () => {
  const colors = await inColors(admin, ['#cc0000', '#0000cc']);
  await saveProduct(admin, product, { ...SIZES, ...colors, sizesStock: [5, 2] });
  const lines = (qty) => [
    { product, qty: 4, size: 'S', color: '#cc0000' },
    { product, qty: 1, size: 'M', color: '#cc0000' },
    { product, qty, size: 'M', color: '#0000cc' },
  ];
  expect(await refusalOf(lines(2))).toMatchObject({
    message: expect.stringContaining('« Croquettes » (M) : il en reste 2'),
    shortages: [
      { line: 1, available: 2 },
      { line: 2, available: 2 },
    ],
  });
  await place(customer, lines(1));
  expect((await api.get(`/api/products/${product}`)).body).toMatchObject({
    sizesStock: [1, 0],
    countInStock: 1,
  });
});

test('one short line refuses the whole order, before any word about its price', async () => {
  const rare = await sell(admin, { name: 'Griffoir', countInStock: 1 });
  const lines = [
    { product, qty: 1 },
    { product, qty: 1 },
    { product: rare, qty: 2 },
  ];
  expect(await refusalOf(lines, { totalPrice: 1 })).toMatchObject({
    code: 'out_of_stock',
    fields: { 'orderItems.2': expect.stringContaining('Griffoir') },
    shortages: [{ line: 2, product: rare, available: 1 }],
  });
});

describe('an article that is not for sale', () => {
  test('is refused alike when inactive, deleted or unknown, and every such line is named', async () => {
    const inactive = await sell(admin, { name: 'Nouveauté secrète', active: false });
    const deleted = await sell(admin);
    await admin.delete(`/api/products/${deleted}`);
    const ids = [inactive, deleted, "' or 1=1 --", ''];

    const refusal = await refusalOf([product, ...ids].map((id) => ({ product: id, qty: 1 })));

    expect(refusal.code).toBe('unavailable');
    expect(refusal.message).toBe("Un article de votre panier n'est plus en vente.");
    const named = await refusalOf([{ product: deleted, qty: 1, name: 'Balle' }]);
    expect(named.message).toBe("« Balle » n'est plus en vente.");
    expect(refusal.shortages).toEqual(
      ids.map((id, index) => ({ line: index + 1, product: id, available: 0 })),
    );
    expect(JSON.stringify(refusal)).not.toContain('secrète');
  });

  test('cannot be bought by an admin either', async () => {
    await saveProduct(admin, product, { active: false });
    await refused(admin, 409, () => admin.post('/api/orders', orderOf([{ product, qty: 1 }])));
  });

  test('may be a size or a colour that the product does not have', async () => {
    await saveProduct(admin, product, {
      ...SIZES,
      ...(await inColors(admin, ['#cc0000', '#0000cc'])),
    });
    const refusal = await refusalOf([
      { product, qty: 1, size: 'XL', color: '#cc0000' },
      { product, qty: 1, size: 'S', color: '#00cc00' },
    ]);
    expect(refusal.code).toBe('unavailable');
    expect(refusal.fields).toEqual({
      'orderItems.0': "« Croquettes » n'est pas proposé en taille « XL ».",
      'orderItems.1': "« Croquettes » n'est pas proposé dans cette couleur.",
    });
  });
});

test('buyers who race share exactly the stock, and get numbers without a gap', async () => {
  const other = await sell(admin, { countInStock: 25 });
  const rival = await api.customer();
  const lines = [
    { product, qty: 1 },
    { product: other, qty: 1 },
  ];

  const answers = await Promise.all(
    Array.from({ length: 20 }).flatMap(() => [
      customer.post('/api/orders', orderOf(lines)),
      rival.post('/api/orders', orderOf(lines.toReversed())),
    ]),
  );

  const numbers = answers.filter(({ status }) => status === 201).map(({ body }) => body.number);
  expect(numbers.sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(answers.filter(({ body }) => body.code === 'out_of_stock')).toHaveLength(30);
  expect([await stockOf(admin, product), await stockOf(admin, other)]).toEqual([0, 15]);
});

describe('a fault halfway through the transaction', () => {
  let lines;

  beforeEach(async () => {
    const ids = [product, await sell(admin)].sort();
    lines = ids.map((id) => ({ product: id, qty: 1 }));
  });

  async function expectUndone(status, outcome, write) {
    const mend = await sabotage(api.db, outcome, write);
    const refusal = await refused(admin, status, () =>
      customer.post('/api/orders', orderOf(lines)),
    );
    await mend();
    expect((await place(customer, lines)).number).toBe(1);
    return refusal;
  }

  test('gives back the first product when the second cannot be taken after all', async () => {
    const write = { before: 'update on products', when: `old.id = '${lines[1].product}'` };
    expect((await expectUndone(409, 'skip', write)).code).toBe('out_of_stock');
  });

  test('gives back the stock and the number when the last write fails', async () => {
    await expectUndone(500, 'fail', { before: 'insert on order_history' });
    expect(log.join()).toContain('sabotaged');
  });
});
