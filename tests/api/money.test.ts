import { sql } from 'kysely';
import { beforeEach, describe, expect, test } from 'vitest';
import { readJournal } from '#server/books/money/journal.ts';
import { judgePayment } from '#server/books/money/judge.ts';
import { summarise } from '#server/books/money/summary.ts';
import { listOpenFlags, listParcels } from '#server/books/money/views.ts';
import { useApi } from '#tests/support/api.ts';
import { accepted, openBooks } from '#tests/support/money.ts';
import { onPostgres } from '#tests/support/postgres.ts';
import { plansOf } from '#tests/support/query-plans.ts';
import { everyRow } from './support/every-row.ts';

const DAY = 86_400_000;
const api = useApi();
let books;

// Each parcel is worth 50 dt.
beforeEach(async () => {
  const admin = await api.admin({ name: 'Gérante' });
  await accepted(admin.put('/api/settings', { taxRate: 0, shippingFee: 0 }));
  books = await openBooks(admin, 50);
});

const lineOf = ({ number }, more) => ({ orderNumber: number, fee: 7, ...more });
const settle = (number, body, key) => books.post(`/flags/${number}/settlement`, body, key);
const correct = (number, amount) =>
  books.post(`/entries/${number}/correction`, { amount, reason: 'Faute de frappe' });

test('says what is on the road, refused and collected, by whom and since when', async () => {
  const first = await books.parcel('Éclair', 'pay');
  api.clock.advance(3 * DAY);
  await books.parcel('eclair ', 'pay');
  await books.parcel('Éclair');
  await books.parcel('Rapide', 'refuse');
  await books.parcel('Rapide', 'refuse', 'return');
  await books.parcel(undefined);
  await books.parcel(undefined, 'pay');
  await books.move(await books.order(), 'pay');

  const { all, couriers } = await books.read('?days=2');
  expect(all).toMatchObject({
    owed: 100,
    road: { count: 2, amount: 100 },
    refused: { count: 1, amount: 50 },
    period: { collected: 50, cash: 100 },
    allTime: { collected: 100 },
  });
  expect(
    couriers.map(({ name, books: { owed, collected } }) => [name, owed, collected.since]),
  ).toEqual([
    ['Éclair', 100, first.paidAt],
    ['Rapide', 0, undefined],
  ]);
  const parcels = await books.read('/parcels?stage=collected&courier=ECLAIR');
  expect(parcels.map(({ order }) => order.number)).toEqual([1, 2]);
  const { all: before } = await books.read('?startsOn=2026-03-01&endsOn=2026-03-01');
  expect(before.period).toMatchObject({ collected: 50, cash: 0 });
});

describe('a payment', () => {
  test('finishes the shipped parcels, books the fees and remembers the usual ones', async () => {
    const orders = [
      await books.parcel('Rapide'),
      await books.parcel('Rapide', 'pay'),
      await books.parcel('Rapide'),
      await books.parcel('Rapide', 'refuse'),
    ];
    const lines = [12, 7, 7, 3].map((fee, rank) => lineOf(orders[rank], { fee }));
    expect(await books.pay('rapide', lines, '121,000')).toMatchObject({ parcels: 4, flags: 0 });

    expect(await Promise.all(orders.map(books.statusOf))).toEqual([
      'delivered',
      'delivered',
      'delivered',
      'refused',
    ]);
    expect((await books.read('')).couriers).toMatchObject([
      {
        fee: 7,
        returnFee: 3,
        books: {
          owed: 0,
          refused: { count: 1 },
          period: { received: 121, fee: 26, return_fee: 3 },
        },
      },
    ]);
    expect(await books.read('/parcels?stage=refused&unpaid=true')).toEqual([]);
    const next = await books.parcel('Rapide');
    expect(await books.pay('Rapide', [{ orderNumber: next.number }], 43)).toMatchObject({
      flags: 0,
    });
  });

  test('flags all that does not add up, and moves no order that it does not pay for', async () => {
    const [short, over, nothing] = [
      await books.parcel('Rapide'),
      await books.parcel('Rapide'),
      await books.parcel('Rapide'),
    ];
    const other = await books.parcel('Éclair');
    const lines = [
      lineOf(short, { collected: 45 }),
      lineOf(over, { collected: 50.001 }),
      { trackingNumber: 'X9', collected: 20 },
      lineOf(other, { collected: 50 }),
      { trackingNumber: `tn ${short.number}`, collected: 45 },
      lineOf(nothing, { collected: 0, fee: 3 }),
    ];
    await books.pay('Rapide', lines, 140);
    await books.pay('Rapide', [lineOf(over), { trackingNumber: 'x9', collected: 20 }], 0);

    expect(await books.flags()).toEqual([
      ['short', 5],
      ['over', -0.001],
      ['unknown', -20],
      ['other_courier', -43],
      ['duplicate', 0],
      ['not_collected', 3],
      ['short', 1.001],
      ['duplicate', 0],
      ['duplicate', 0],
    ]);
    expect([await books.statusOf(other), await books.statusOf(nothing)]).toEqual([
      'shipped',
      'shipped',
    ]);
  });

  test('whose two numbers name different orders pays for neither, and judging writes nothing', async () => {
    const [first, second] = [await books.parcel('Rapide'), await books.parcel('Rapide')];
    const before = await everyRow(api.db);
    const lines = [
      { orderNumber: first.number, trackingNumber: second.trackingNumber },
      { orderNumber: 2 ** 40 },
      { orderNumber: first.number, collected: 50_000, net: 42_500 },
    ];
    expect(await judgePayment(api.db, { courier: 'Rapide', lines })).toMatchObject({
      lines: [{ verdict: 'unknown' }, { verdict: 'unknown' }, { verdict: 'ok', fee: 7500 }],
      expected: 42_500,
    });
    expect(await everyRow(api.db)).toEqual(before);
  });

  test('is recorded once for a double tap, and its key serves no other', async () => {
    const body = { courier: 'Rapide', lines: [lineOf(await books.parcel('Rapide'))], received: 43 };
    const [first, second] = await Promise.all([1, 2].map(() => books.post('/payments', body, 'k')));
    expect([first.status, second.body]).toEqual([201, first.body]);
    const other = await books.post('/payments', { ...body, received: 44 }, 'k');
    expect([other.status, other.body.code]).toEqual([409, 'idempotency_key_reused']);
    expect((await books.read('')).all.allTime.received).toBe(43);
  });

  test.each([-3, '-3', '−3,000 dt'])('of return fees alone may be %j', async (received) => {
    const lines = [lineOf(await books.parcel('Rapide', 'refuse'), { fee: 3 })];
    expect(await books.pay('Rapide', lines, received)).toMatchObject({ received: -3, flags: 0 });
  });

  test('typed without its minus sign can be corrected to it', async () => {
    const lines = [lineOf(await books.parcel('Rapide', 'refuse'), { fee: 3 })];
    const { number } = await books.pay('Rapide', lines, 3);
    expect((await correct(number + 1, -3)).status).toBe(400);
    await accepted(correct(number, -3));
    expect([await books.owed(), await books.flags()]).toEqual([0, []]);
  });

  test('is refused if a ticked parcel has been refused since, but not if it has been collected', async () => {
    const [refused, collected] = [await books.parcel('Rapide'), await books.parcel('Rapide')];
    const listed = await books.read('/parcels?stage=road');
    const lines = listed.map(({ order, version }) => lineOf(order, { version }));
    await books.move(refused, 'refuse');
    await books.move(collected, 'pay');
    const { body } = await books.post('/payments', { courier: 'Rapide', lines, received: 86 });
    expect(body).toMatchObject({
      code: 'outdated_version',
      message: expect.stringContaining('n° 1.'),
    });
    expect(await books.pay('Rapide', lines.slice(1), 43)).toMatchObject({ flags: 0 });
  });

  test.each(['before', 'after'])('is still due for an order returned %s it', async (when) => {
    const order = await books.parcel('Rapide', 'pay');
    if (when === 'before') await books.move(order, 'return');
    expect(await books.owed()).toBe(50);
    await books.pay('Rapide', [lineOf(order)], 43);
    if (when === 'after') await books.move(order, 'return');
    expect((await books.read('')).all).toMatchObject({
      owed: 0,
      flags: { count: 0 },
      allTime: { received: 43, refund: 50 },
    });
    expect(await books.statusOf(order)).toBe('returned');
  });
});

test("a corrected refund reaches the order's page, and leaves its credit note as issued", async () => {
  const order = await books.parcel('Rapide', 'pay', 'return');
  const creditNote = async () =>
    (await books.admin.get(`/api/orders/${order._id}/credit-note`)).bytes;
  const issued = await creditNote();
  const [refund] = await books.read('/entries?kind=refund');
  await accepted(correct(refund.number, 42.5));
  expect((await books.admin.get(`/api/orders/${order._id}`)).body.refund.amount).toBe(42.5);
  expect(Buffer.compare(await creditNote(), issued)).toBe(0);
});

describe('a short payment', () => {
  let order;
  let payment;
  beforeEach(async () => {
    order = await books.parcel('Rapide');
    payment = await books.pay('Rapide', [lineOf(order)], 33);
  });

  test('stays flagged until all of it is settled', async () => {
    const later = { resolution: 'paid', amount: 4 };
    await Promise.all([1, 2].map(() => accepted(settle(1, later, 'k'))));
    await accepted(settle(1, { resolution: 'fee', amount: 1 }));
    expect(await books.flags()).toEqual([['short', 5]]);
    for (const wrong of [
      { resolution: 'kept' },
      { ...later, amount: 6 },
      { ...later, amount: 0 },
    ]) {
      expect((await settle(1, wrong)).status).toBe(400);
    }
    await accepted(settle(1, { resolution: 'withheld' }));
    expect((await settle(1, later)).status).toBe(409);
    expect((await books.read('')).all).toMatchObject({
      owed: 0,
      flags: { count: 0 },
      allTime: { received: 37, fee: 8, withheld: 5 },
    });
  });

  test('that was mistyped is mended by a signed entry, which closes its flag', async () => {
    const correction = await accepted(correct(payment.number, 43));
    expect(correction).toMatchObject({
      kind: 'received',
      amount: 10,
      corrects: payment.number,
      reason: 'Faute de frappe',
      by: 'Gérante',
    });
    expect(await books.read('/entries?kind=received')).toMatchObject([
      correction,
      { amount: 33, standing: 43 },
    ]);
    expect(await books.flags()).toEqual([]);
    expect((await correct(payment.number, 43)).status).toBe(400);
    expect((await correct(correction.number, 1)).status).toBe(409);
    await accepted(correct(payment.number, 45));
    expect(await books.flags()).toEqual([['over', -2]]);
  });

  test('can be cancelled once, and its parcel paid for again', async () => {
    const cancel = (reason) => books.post(`/payments/${payment.number}/cancellation`, { reason });
    await accepted(settle(1, { resolution: 'withheld', amount: 2 }));
    expect((await cancel(' ')).body.message).toBe('Motif : dites pourquoi vous corrigez.');
    await accepted(cancel('Mauvais colis'));
    expect([(await cancel('Encore')).status, (await correct(payment.number, 1)).status]).toEqual([
      409, 409,
    ]);
    expect([await books.owed(), await books.flags()]).toEqual([50, []]);
    expect(await books.pay('Rapide', [lineOf(order)], 43)).toMatchObject({ flags: 0 });
  });

  test('that is cancelled leaves a later top-up booked, and flagged', async () => {
    await accepted(settle(1, { resolution: 'paid' }));
    await accepted(books.post(`/payments/${payment.number}/cancellation`, { reason: 'Erreur' }));
    expect((await books.read('')).all).toMatchObject({ owed: 40, allTime: { received: 10 } });
    expect(await books.flags()).toEqual([['over', -10]]);
    await books.pay('Rapide', [lineOf(order)], 33);
    expect(await books.owed()).toBe(0);
  });

  test('is not settled, corrected or cancelled from an old view', async () => {
    const [flag] = await books.read('/flags');
    const [{ version }] = await books.read('/entries?kind=received');
    await accepted(settle(1, { resolution: 'paid', amount: 4, version: flag.version }));
    const before = await everyRow(api.db);
    for (const [path, body] of [
      ['/flags/1/settlement', { resolution: 'paid', amount: 4, version: flag.version }],
      [`/entries/${payment.number}/correction`, { amount: 37, reason: 'Oubli', version }],
      [`/payments/${payment.number}/cancellation`, { reason: 'Erreur', version }],
    ]) {
      expect((await books.post(path, body)).body.code, path).toBe('outdated_version');
    }
    expect(await everyRow(api.db)).toEqual(before);
  });

  test('is in the exported journal, where a reason stays text', async () => {
    await accepted(settle(1, { resolution: 'withheld', reason: '=1+1' }));
    const { bytes } = await books.admin.get('/api/money/export?courier=rapide');
    const rows = String(bytes).trim().split(/\r?\n/);
    expect(rows).toHaveLength(5);
    expect(rows[2]).toMatch(/Versé par le transporteur.*33,0+.*-33,0+.*Rapide.*Gérante/);
    expect(rows[4]).toContain("'=1+1");
  });

  test('cannot be rewritten, even in the database', async () => {
    const before = await everyRow(api.db);
    const attempts = [
      'update ledger set amount = 0',
      'delete from ledger',
      onPostgres ? 'truncate ledger' : 'insert or replace into ledger select * from ledger',
    ];
    for (const attempt of attempts) {
      const writing = api.db.transaction().execute((trx) => sql.raw(attempt).execute(trx));
      await expect(writing).rejects.toThrow('The ledger only appends.');
    }
    expect(await everyRow(api.db)).toEqual(before);
  });

  test('is read without a scan of the ledger, the parcels or the orders', async () => {
    const days = { firstDay: 20_000, lastDay: 30_000 };
    const plans = await plansOf(api.db, async (db) => {
      await summarise(db, days, days.lastDay);
      await listOpenFlags(db, {});
      await listParcels(db, { stage: 'collected', courierKey: 'rapide' }, {});
      await judgePayment(db, {
        courier: 'Rapide',
        lines: [{ orderNumber: 1, trackingNumber: 'X' }],
      });
      for (const filter of [{}, { kind: 'fee' }, { courierKey: 'rapide' }, { payment: 2 }]) {
        await readJournal(db, { ...days, ...filter }, {});
      }
    });
    const scan = /(?:SCAN|Seq Scan on) (?:ledger|parcels|orders|money_flags)\b/;
    expect(plans.flat().filter((step) => scan.test(step))).toEqual([]);
  });
});
