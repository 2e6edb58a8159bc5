import { beforeEach, describe, expect, test } from 'vitest';
import { sizesWithCode } from '#server/catalogue/products/codes.ts';
import { readShelves } from '#server/catalogue/shelves/read.ts';
import { useApi } from '#tests/support/api.ts';
import { accepted } from '#tests/support/money.ts';
import { moveOrder, place, refused, saveProduct, sell, stockOf } from '#tests/support/orders.ts';
import { plansOf } from '#tests/support/query-plans.ts';

const api = useApi();
const SIZED = { name: 'Collier', sizes: ['S', 'M'], sizesPrices: [10, 12] };
let admin;
let product;

beforeEach(async () => {
  admin = await api.admin({ name: 'Samia' });
  product = await sell(admin, { sizesBarcodes: ['6191234567805'], sizesSkus: ['CHAT-25'] });
});

const find = async (code) =>
  (await admin.get(`/api/stock/articles?${new URLSearchParams({ code })}`)).body;
const keyed = (key) => key && { headers: { 'idempotency-key': key } };
const receive = (lines, key, note) =>
  admin.post('/api/stock/deliveries', { lines, note }, keyed(key));
const count = (lines, key) => admin.post('/api/stock/counts', { lines }, keyed(key));
const order = (qty, more) => place(admin, [{ product, qty, ...more }]);
const historyOf = async (id) => (await admin.get(`/api/products/${id}/movements`)).body;

/** The line that the screen would send for what is counted now. */
async function counted(qty) {
  const [{ stock, reserved, version }] = await find('CHAT-25');
  return { product, qty, expected: stock + reserved, seenVersion: version };
}

describe('finding an article', () => {
  test('takes its barcode or SKU, however the keyboard has written them', async () => {
    const codes = ['6191234567805', '٦١٩١٢٣٤٥٦٧٨٠٥', `-&ç&é"'(-è_à(`, ' chat-25 ', 'CHQT)é('];
    for (const code of codes) {
      expect(await find(code), code).toMatchObject([
        { product, name: 'Croquettes', size: '', sku: 'CHAT-25', stock: 10, isExact: true },
      ]);
      const { body } = await admin.get(`/api/orders/articles?${new URLSearchParams({ code })}`);
      expect(body.articles, code).toMatchObject([{ product: { _id: product } }]);
    }
  });

  test('gives all that share a barcode, as UPC-A or EAN-13, on sale or not', async () => {
    const sizesBarcodes = ['1', '036000291452'];
    await sell(admin, { ...SIZED, sizesStock: [1, 2], sizesBarcodes });
    await sell(admin, { name: 'Laisse', active: false, sizesBarcodes: ['0036000291452'] });
    for (const code of ['036000291452', '0036000291452']) {
      expect(await find(code)).toMatchObject([
        { name: 'Collier', size: 'M', stock: 2, active: true },
        { name: 'Laisse', active: false },
      ]);
    }
  });

  test('gives sizes that share a stock as one', async () => {
    await sell(admin, { ...SIZED, sizesBarcodes: ['77', '77'] });
    expect(await find('77')).toMatchObject([{ size: '', sharedBy: ['S', 'M'], stock: 10 }]);
  });

  test('falls back on words, but never on a barcode that is merely close', async () => {
    await sell(admin, {
      ...SIZED,
      sizesStock: [1, 2],
      active: false,
      description: '6191234567806',
    });
    expect(await find('colier')).toMatchObject([
      { size: 'S', isExact: false },
      { size: 'M', isExact: false },
    ]);
    const second = await admin.get('/api/stock/articles?code=collier&limit=1&page=2');
    expect([second.body[0].size, second.headers['x-total-count']]).toEqual(['M', '2']);
    for (const code of ['6191234567806', '', '%', 'girafe']) expect(await find(code)).toEqual([]);
  });

  test('counts as reserved what is ordered and still in the shop', async () => {
    await saveProduct(admin, product, { countInStock: 200 });
    const fates = [[], ['confirm'], ['pay'], ['cancel'], ['pay', 'deliver']];
    fates.push(['confirm', 'ship'], ['confirm', 'ship', 'pay']);
    for (const [index, events] of fates.entries()) {
      const { _id } = await order(2 ** index);
      if (events.length > 0) await moveOrder(admin, _id, ...events);
    }
    expect(await find('croquettes')).toMatchObject([{ reserved: 1 + 2 + 4 }]);
  });

  test('reserves from the size that was ordered', async () => {
    await saveProduct(admin, product, { ...SIZED, sizesStock: [5, 5] });
    await order(2, { size: 'M' });
    expect(await find('collier')).toMatchObject([{ reserved: 0 }, { stock: 3, reserved: 2 }]);
  });

  test('walks neither the catalogue nor past orders', async () => {
    const plans = await plansOf(api.db, async (db) => {
      await sizesWithCode(db, '036000291452');
      await readShelves(db, [product]);
    });
    expect(plans).toHaveLength(4);
    expect(plans.flat().join('\n')).not.toMatch(/SCAN (?!json_each)|Seq Scan/);
  });
});

describe('a delivery', () => {
  test('adds to each shelf, sums repeated lines, and says who and why', async () => {
    const collar = await sell(admin, { ...SIZED, sizesStock: [1, 2], active: false });
    const lines = [
      { product, qty: 3 },
      { product: collar, size: 'M', qty: '٥' },
      { product, size: 'normal', qty: '4' },
    ];
    const { status, body } = await receive(lines, undefined, ' BL 2231 ');
    expect(status).toBe(201);
    expect(body.lines).toEqual([
      { product, name: 'Croquettes', size: '', before: 10, after: 17 },
      { product: collar, name: 'Collier', size: 'M', before: 2, after: 7 },
    ]);
    expect([await stockOf(admin, product), await stockOf(admin, collar)]).toEqual([17, [1, 7]]);
    expect((await historyOf(product))[0]).toMatchObject({
      cause: 'delivery',
      change: 7,
      by: 'Samia',
      note: 'BL 2231',
    });
  });

  test.each([0, -1, 1.5, '', 'trois', '1.000', '6191234567805'])(
    'refuses %j units',
    async (qty) => {
      const refusal = await refused(admin, 400, () =>
        receive([
          { product, qty: 1 },
          { product, qty },
        ]),
      );
      expect(refusal.message).toMatch(/^Croquettes : Indiquez un nombre entier/);
      expect(Object.keys(refusal.fields)).toEqual(['lines.1.qty']);
    },
  );

  test('fills a shelf to the maximum, and no further', async () => {
    const refusal = await refused(admin, 409, () => receive([{ product, qty: 999_991 }]));
    expect(refusal.message).toMatch(/^Croquettes : Le stock dépasserait/);
    await receive([{ product, qty: 999_990 }]);
    expect(await stockOf(admin, product)).toBe(1_000_000);
  });

  test('records nothing if a product is gone or resized, and names each line', async () => {
    const gone = await sell(admin);
    await admin.delete(`/api/products/${gone}`);
    const collar = await sell(admin, { ...SIZED, sizesStock: [1, 2] });
    const lines = [
      { product },
      { product: gone },
      { product: collar, size: 'L' },
      { product: collar },
    ];
    const refusal = await refused(admin, 409, () =>
      receive(lines.map((it) => ({ ...it, qty: 1 }))),
    );
    expect(refusal.message).toMatch(/^Ligne 2 : Ce produit n'existe plus/);
    expect(Object.keys(refusal.fields)).toEqual([
      'lines.1.product',
      'lines.2.size',
      'lines.3.size',
    ]);
  });

  test('is recorded once for a key, which serves no other request', async () => {
    const lines = [{ product, qty: 3 }];
    const [first, second] = await Promise.all([receive(lines, 'k'), receive(lines, 'k')]);
    await order(1);
    await api.restart();
    expect([second.body, (await receive(lines, 'k')).body]).toEqual([first.body, first.body]);
    expect(await stockOf(admin, product)).toBe(12);
    for (const send of [() => receive([{ product, qty: 4 }], 'k'), () => count(lines, 'k')]) {
      expect((await refused(admin, 409, send)).code).toBe('idempotency_key_reused');
    }
  });
});

describe('a count', () => {
  test('sets the stock, to 0 if need be, and records no movement when it is right', async () => {
    await count([
      { product, qty: 4 },
      { product, qty: 6 },
    ]);
    expect(await historyOf(product)).toHaveLength(1);
    expect((await count([{ product, qty: 0 }])).body.lines).toMatchObject([
      { before: 10, after: 0 },
    ]);
    expect((await historyOf(product))[0]).toMatchObject({ cause: 'count', change: -10, stock: 0 });
  });

  test('does not put ordered goods back on sale', async () => {
    await order(3);
    await count([{ product, qty: 9 }]);
    expect(await stockOf(admin, product)).toBe(6);
  });

  test('says how much the orders lack', async () => {
    await order(3);
    expect((await count([await counted(1)])).body.lines).toMatchObject([{ after: 0, missing: 2 }]);
  });

  // The shelf should hold 10, of which 3 are ordered. It holds 8, so 5 are for sale.
  test.each([
    ['a sale', 3, () => order(2)],
    ['a sale of more than was found', 0, () => order(7)],
    ['a cancellation', 8, (id) => moveOrder(admin, id, 'cancel')],
    ['a shipment', 5, (id) => moveOrder(admin, id, 'confirm', 'ship')],
    ['a delivery', 9, () => receive([{ product, qty: 4 }])],
    [
      'a new price',
      5,
      () => accepted(admin.put(`/api/products/${product}/article`, { price: 11 })),
    ],
  ])('keeps %s that comes before it is sent', async (_, stock, happen) => {
    const { _id } = await order(3);
    const line = await counted(8);
    await happen(_id);
    expect((await count([line])).status).toBe(201);
    expect(await stockOf(admin, product)).toBe(stock);
  });

  test('does not close a gap that another count has closed', async () => {
    const line = await counted(8);
    await count([line]);
    const refusal = await refused(admin, 409, () => count([line]));
    expect(refusal.message).toMatch(/^Croquettes : Son stock a été corrigé depuis/);
  });

  test('of one size cannot set a stock that others share, though a delivery adds to it', async () => {
    const lines = [{ product: await sell(admin, SIZED), size: 'M', qty: 2 }];
    expect((await refused(admin, 409, () => count(lines))).message).toMatch(
      /^Collier \(M\) : Les tailles/,
    );
    expect((await receive(lines)).body.lines).toMatchObject([{ size: '', after: 12 }]);
  });
});
