import { strFromU8, unzipSync } from 'fflate';
import { beforeEach, describe, expect, test } from 'vitest';
import { readDesk } from '#server/orders/desk/queue.ts';
import { useApi } from '#tests/support/api.ts';
import { correct, enter } from '#tests/support/order-edits.ts';
import { ADDRESS, place, sell, stockOf } from '#tests/support/orders.ts';
import { plansOf } from '#tests/support/query-plans.ts';

const HOUR = 3_600_000;
const api = useApi();
let admin, clerk, product;

beforeEach(async () => {
  admin = await api.admin();
  clerk = await api.staff({ name: 'Comptoir' });
  product = await sell(admin, { countInStock: 100 });
});

const order = async ({ phone = ADDRESS.phone, of = product, by } = {}) =>
  place(by ?? (await api.customer()), [{ product: of, qty: 1 }], {
    shippingAddress: { ...ADDRESS, phone },
  });
const desk = async (query = '') => (await clerk.get(`/api/desk?${query}`)).body;
const cardOf = async ({ _id }) => (await clerk.get(`/api/desk/${_id}`)).body;
const log = ({ _id }, call, by = clerk) => by.post(`/api/desk/${_id}/calls`, call);
const numbersOf = (cards) => cards.map((card) => card.order.number);
const inHours = (hours) => new Date(api.clock.now() + hours * HOUR).toISOString();

async function move({ _id }, ...types) {
  for (const type of types) {
    const moved = await admin.post(`/api/orders/${_id}/events`, { type, courier: 'Rapide' });
    expect(moved.status, moved.body.message).toBe(200);
  }
}

describe('the queue', () => {
  test('leaves out a sale that is set aside at the counter', async () => {
    const setAside = await enter(clerk, [{ product, qty: 1 }], { channel: 'counter' });
    await order();
    expect(await desk()).toMatchObject({ waiting: 1, due: [{ order: { number: 2 } }] });
    await log(setAside, { outcome: 'callBack', callBackAt: inHours(1) });
    expect(await desk()).toMatchObject({ waiting: 1, postponed: 0, later: [] });
  });

  test('holds new orders, oldest first, and reports on those that a screen still shows', async () => {
    const [first] = [await order(), await order(), await order()];
    await move(first, 'confirm');
    expect(numbersOf((await desk()).due)).toEqual([2, 3]);

    const { waiting, due, others } = await desk('limit=1&numbers=1,2,99');
    expect([waiting, numbersOf(due), numbersOf(others)]).toEqual([2, [2], [1]]);
    expect(others[0].isDue).toBe(false);
    expect(await desk('limit=0')).toMatchObject({ waiting: 2, due: [] });
    expect((await clerk.get('/api/desk?numbers=1,x')).status).toBe(400);
  });

  test('loses a postponed order until its latest time, even if nobody answers meanwhile', async () => {
    const [first] = [await order(), await order()];
    await log(first, { outcome: 'callBack', callBackAt: inHours(5) });
    const callBackAt = inHours(1);
    await log(first, { outcome: 'callBack', callBackAt });
    await log(first, { outcome: 'noAnswer' });
    expect(await desk()).toMatchObject({
      waiting: 1,
      postponed: 1,
      due: [{ order: { number: 2 } }],
      later: [{ number: 1, callBackAt }],
    });

    api.clock.advance(HOUR);
    const { waiting, due, later } = await desk();
    expect([waiting, numbersOf(due), later]).toEqual([2, [1, 2], []]);
    expect(due[0]).toMatchObject({ isDue: true, version: 4, calls: [{ by: 'Comptoir' }, {}, {}] });
  });

  test('no longer counts a postponed order that was confirmed early', async () => {
    const first = await order();
    await log(first, { outcome: 'callBack', callBackAt: inHours(1) });
    expect((await desk()).postponed).toBe(1);
    await move(first, 'confirm');
    expect(await desk()).toMatchObject({ waiting: 0, postponed: 0, later: [] });
  });

  test('never reads through all the orders', async () => {
    await order();
    await order();
    const reading = { limit: 30, watched: [9], now: api.clock.now() };
    const plans = await plansOf(api.db, (db) => readDesk(db, reading));
    expect(plans.join()).not.toMatch(/SCAN order|Seq Scan on order/);
  });
});

describe('a call', () => {
  test.each([
    ['no time', () => undefined],
    ['a time that is past', () => inHours(-1)],
    ['a time past 30 days', () => inHours(31 * 24)],
    ['a text that is no time', () => 'demain'],
  ])('back at %s is refused', async (_, time) => {
    const placed = await order();
    const { status, body } = await log(placed, { outcome: 'callBack', callBackAt: time() });
    expect([status, Object.keys(body.fields)]).toEqual([400, ['callBackAt']]);
    expect((await cardOf(placed)).calls).toEqual([]);
  });

  test('that races another has one winner, whom the loser is told of', async () => {
    const placed = await order();
    const answers = await Promise.all([
      log(placed, { outcome: 'confirm' }),
      log(placed, { outcome: 'cancel' }, admin),
    ]);
    const [won, lost] = answers.toSorted((one, other) => one.status - other.status);
    expect([won.status, lost.status]).toEqual([200, 409]);
    expect(lost.body.card).toEqual(won.body);
    expect(lost.body.message).toContain(`par ${won.body.order.history[1].by} à `);
    expect(await stockOf(admin, product)).toBe(won.body.order.status === 'cancelled' ? 100 : 99);
  });

  test('that is sent twice is logged once', async () => {
    const placed = await order();
    await log(placed, { outcome: 'noAnswer', version: 1 });
    const { status, body } = await log(placed, { outcome: 'noAnswer', version: 1 });
    expect([status, body.card.calls.length]).toEqual([409, 1]);
    expect(body.message).toContain('Un appel a déjà été noté par Comptoir');
  });

  test("is part of the customer's personal data", async () => {
    const by = await api.customer();
    await log(await order(), { outcome: 'noAnswer' });
    await log(await order({ by }), { outcome: 'noAnswer' });
    const { calls } = (await by.get('/api/users/profile/data')).body;
    expect(calls).toMatchObject([{ orderNumber: 2, outcome: 'noAnswer' }]);
  });
});

describe('a card', () => {
  test("sums up its phone number's other orders, however it was spelled", async () => {
    const away = ['confirm', 'ship'];
    await move(await order({ phone: '+216 20 123 456' }), 'pay', 'deliver');
    await move(await order({ phone: '0021620123456' }), ...away, 'pay');
    await move(await order({ phone: '٢٠١٢٣٤٥٦' }), ...away, 'refuse');
    await move(await order({ phone: '20-123-456' }), ...away, 'refuse', 'return');
    await move(await order({ phone: '(+216) 20123456' }), 'pay', 'return');
    await move(await order(), 'cancel');
    await move(await order({ phone: '20 123 457' }), ...away, 'refuse');
    expect(await cardOf(await order())).toMatchObject({
      phone: '+21620123456',
      record: { orders: 6, delivered: 2, refused: 2, returned: 1, cancelled: 1 },
    });
  });

  test('links the live orders of its phone or account that are recent and share a product', async () => {
    await order();
    api.clock.advance(73 * HOUR);
    const by = await api.customer();
    await move(await order(), 'cancel');
    await order({ of: await sell(admin) });
    await order({ phone: '98 765 432' });
    const sameAccount = await order({ by, phone: '55 111 222' });
    const samePhone = await order({ phone: '+21620123456' });
    const latest = await order({ by });
    const idsFor = async (one) => (await cardOf(one)).duplicates.map(({ _id }) => _id);
    expect(await idsFor(latest)).toEqual([samePhone._id, sameAccount._id]);
    expect(await idsFor(samePhone)).toEqual([latest._id]);
  });
});

describe('many orders at once', () => {
  const bulk = async (action, orders, courier) =>
    (
      await clerk.post('/api/orders/bulk', {
        action,
        orders: orders.map(({ _id, trackingNumber }) => ({ _id, trackingNumber })),
        courier,
      })
    ).body.results;

  test('have a result each, and a failure stops no other', async () => {
    const [cancelled, first, second] = [await order(), await order(), await order()];
    await move(cancelled, 'cancel');
    const message = expect.stringContaining('annulée');
    expect(
      await bulk('confirm', [cancelled, { _id: 'inconnue' }, first, first, second]),
    ).toMatchObject([
      { number: 1, ok: false, status: 'cancelled', message },
      { _id: 'inconnue', ok: false, code: 'not_found' },
      { number: 2, ok: true, status: 'confirmed' },
      { number: 2, ok: false, status: 'confirmed' },
      { number: 3, ok: true, status: 'confirmed' },
    ]);

    await bulk('ship', [{ ...first, trackingNumber: 'R-1' }, second], 'Rapide');
    expect((await cardOf(first)).order).toMatchObject({ courier: 'Rapide', trackingNumber: 'R-1' });
    expect((await cardOf(second)).order.trackingNumber).toBeUndefined();

    await move(second, 'pay');
    const finished = await bulk('finish', [first, second, cancelled]);
    expect(finished.map(({ status }) => status)).toEqual(['delivered', 'delivered', 'cancelled']);
  });
});

describe('the export', () => {
  const linesOf = async (query) => {
    const { bytes } = await clerk.get(`/api/orders/export?${query}`);
    return String(bytes).trim().split('\r\n').slice(1);
  };
  const numbersIn = async (query) => (await linesOf(query)).map((line) => parseInt(line));

  test('follows the filters, search and sort of the list, or a selection', async () => {
    const [first] = [await order(), await order({ phone: '98 765 432' }), await order()];
    await move(first, 'cancel');
    expect(await numbersIn('')).toEqual([3, 2, 1]);
    expect(await numbersIn('status=new&sort=date')).toEqual([2, 3]);
    expect(await numbersIn('keyword=98765432')).toEqual([2]);
    expect(await numbersIn('governorate=Sfax')).toEqual([]);
    expect(await numbersIn('numbers=3,1,99')).toEqual([3, 1]);
    expect((await clerk.get('/api/orders/export?from=2026-02-30')).status).toBe(400);
  });

  test('keeps phones and postal codes as text, and amounts as numbers', async () => {
    const { totalPrice } = await order({ phone: '0021620123456' });
    const { headers, bytes } = await clerk.get('/api/orders/export?format=xlsx');
    expect(headers['content-disposition']).toMatch(/commandes-[\d-]{10}\.xlsx/);
    const sheet = strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml']);
    expect(sheet).toMatch(/>0021620123456<\/t>.*>2070<\/t>/);
    expect(sheet).toContain(`<v>${totalPrice}</v>`);
  });
});

test('many orders are cancelled at once, with one reason, and a parcel on the road is left', async () => {
  const orders = [await order(), await order(), await order()];
  await move(orders[1], 'confirm');
  await move(orders[2], 'confirm', 'ship');
  const input = {
    action: 'cancel',
    note: 'Fausses commandes',
    orders: orders.map(({ _id }) => ({ _id })),
  };
  const { results } = (await clerk.post('/api/orders/bulk', input)).body;
  expect(results.map(({ status }) => status)).toEqual(['cancelled', 'cancelled', 'shipped']);
  expect((await cardOf(orders[0])).order.history.at(-1).note).toBe(input.note);
  expect(await stockOf(admin, product)).toBe(99);
});

test('a corrected recipient is found under the new name, and their note is exported once', async () => {
  const shippingAddress = { ...ADDRESS, description: 'Sonner deux fois' };
  const placed = await place(await api.customer(), [{ product, qty: 1 }], { shippingAddress });
  await correct(clerk, placed, { address: { name: 'Mourad' } });
  const found = async (keyword) => (await clerk.get(`/api/orders?keyword=${keyword}`)).body.length;
  expect([await found('mourad'), await found('leila')]).toEqual([1, 0]);
  const { bytes } = await clerk.get('/api/orders/export');
  expect(String(bytes).match(/Sonner deux fois/g)).toHaveLength(1);
});
