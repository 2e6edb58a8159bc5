import { beforeEach, expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import { accepted, openBooks } from '#tests/support/money.ts';
import { sendCorrection, sendEvent } from '#tests/support/order-edits.ts';
import { refused } from '#tests/support/orders.ts';

const api = useApi();
let admin, books;

beforeEach(async () => {
  admin = await api.admin();
  books = await openBooks(admin);
});

const papers = async () =>
  (await api.db.selectFrom('invoices').selectAll().orderBy('kind', 'desc').execute()).map(
    ({ kind, sequence, order_number }) => [kind, sequence, order_number],
  );
const readFigures = async () => ({
  money: (await books.read('')).all,
  dashboard: { ...(await accepted(admin.get('/api/dashboard'))), waiting: undefined },
  shipped: (await admin.get('/api/orders?status=shipped')).headers['x-total-count'],
  papers: await papers(),
});

test.each(['Rapide', ''])(
  'a slip on a parcel shipped by "%s" leaves no trace in the figures',
  async (courier) => {
    const order = await books.parcel(courier);
    const before = await readFigures();
    for (const slip of [['pay'], ['pay', 'deliver']]) {
      for (const type of slip) await books.move(order, type);
      const reopened = await books.move(order, 'reopen');
      expect(reopened).toMatchObject({ status: 'shipped', isPaid: false, isDelivered: false });
      expect(await readFigures()).toEqual(before);
    }
    await accepted(admin.put(`/api/orders/${order._id}/parcel`, { trackingNumber: 'R-9' }));
    await books.move(order, 'refuse');
    expect((await books.move(order, 'return')).refund).toBeUndefined();
    expect((await books.read('')).all).toMatchObject({ owed: 0, allTime: { refund: 0, cash: 0 } });
  },
);

test('a corrected amount is taken back whole, and the true payment is then booked once', async () => {
  const order = await books.parcel('Rapide', 'pay');
  const [entry] = await books.read('/entries');
  await accepted(
    books.post(`/entries/${entry.number}/correction`, { amount: 100, reason: 'Remise' }),
  );
  await books.move(order, 'reopen');
  expect(await books.owed()).toBe(0);
  expect((await books.read('/entries')).filter((it) => it.isCorrectable)).toEqual([]);

  await books.pay('Rapide', [{ orderNumber: order.number }], order.totalPrice);
  expect([await books.statusOf(order), await books.owed(), await books.flags()]).toEqual([
    'delivered',
    0,
    [],
  ]);
  expect(await papers()).toEqual([['invoice', 1, order.number]]);
});

test("it is for admins, and waits until no courier's payment covers the parcel", async () => {
  const [order, clerk] = [await books.parcel('Rapide', 'pay', 'deliver'), await api.staff()];
  const offeredTo = async (client) =>
    (await client.get(`/api/orders/${order._id}`)).body.nextEvents;
  expect([await offeredTo(admin), await offeredTo(clerk)]).toEqual([
    ['return', 'reopen'],
    ['return'],
  ]);
  await refused(admin, 403, () => sendEvent(clerk, order, 'reopen'));

  const payment = await books.pay('Rapide', [{ orderNumber: order.number }], order.totalPrice);
  expect(await offeredTo(admin)).toEqual(['return']);
  const { code } = await refused(admin, 409, () => sendEvent(admin, order, 'reopen'));
  expect(code).toBe('parcel_paid_for');

  await accepted(books.post(`/payments/${payment.number}/cancellation`, { reason: 'Erreur' }));
  await books.move(order, 'reopen');
  expect(await books.owed()).toBe(0);
});

test('an order that never left keeps its invoice as it is, and a credit note cancels it', async () => {
  const order = await books.order();
  await books.move(order, 'pay');
  const reopened = await books.move(order, 'reopen');
  expect([reopened.status, (await books.read('')).all.allTime.cash]).toEqual(['new', 0]);
  const { message } = await refused(admin, 409, () =>
    sendCorrection(admin, reopened, { address: { city: 'Sfax' } }),
  );
  expect(message).toContain('facture');

  await books.move(order, 'cancel');
  expect(await papers()).toEqual([
    ['invoice', 1, 1],
    ['credit_note', 1, 1],
  ]);
  const { transitions } = await accepted(admin.get('/api/orders/flow'));
  expect(transitions.at(-1)).toMatchObject({ from: 'paid', type: 'reopen', to: 'new', orders: 1 });
});
