import { sql } from 'kysely';
import { beforeEach, expect, test } from 'vitest';
import { up } from '#server/platform/db/migrations/025-stray-lines.ts';
import { useApi } from '#tests/support/api.ts';
import { accepted, openBooks } from '#tests/support/money.ts';
import { importStatement } from '#tests/support/statements.ts';

const api = useApi();
const PAID_ONCE = {
  owed: 0,
  flags: { count: 0 },
  allTime: { collected: 50, received: 43, fee: 7 },
};
let books;

// Each parcel is worth 50 dt.
beforeEach(async () => {
  const admin = await api.admin();
  await accepted(admin.put('/api/settings', { taxRate: 0, shippingFee: 0 }));
  books = await openBooks(admin, 50);
});

const record = (row, header = 'Suivi;Statut;Montant;Frais') =>
  accepted(importStatement(books.admin, `${header}\n${row}`, { courier: 'Rapide' }));
const refile = ({ _id }, body) => accepted(books.admin.put(`/api/orders/${_id}/parcel`, body));
const settle = (body) => books.post('/flags/1/settlement', body);
const totals = async () => (await books.read('')).all;

test.each([
  ['while it is open', undefined],
  ['after it was kept', { resolution: 'kept' }],
  ['after part of it was kept', { resolution: 'kept', amount: 3 }],
])('an unknown line finds its parcel by a tracking number entered %s', async (_, settlement) => {
  const order = await books.parcel('Rapide');
  const { payment } = await record('RP9;Livré;50;7');
  if (settlement) await accepted(settle(settlement));
  expect((await refile(order, { trackingNumber: 'rp-9' })).status).toBe('delivered');
  expect(await totals()).toMatchObject(PAID_ONCE);

  await accepted(books.post(`/payments/${payment}/cancellation`, { reason: 'Erreur' }));
  expect(await totals()).toMatchObject({ owed: 50, allTime: { collected: 50, fee: 0 } });
});

test('so does a number under « Référence », which had named no order', async () => {
  const order = await books.parcel('Rapide');
  await record('700123;50;7', 'Référence;Montant;Frais');
  await refile(order, { trackingNumber: '700123' });
  expect(await totals()).toMatchObject(PAID_ONCE);
});

test('a line that gave no amount mends the total, and one that is short stays flagged', async () => {
  const [first, second] = [await books.parcel('Rapide'), await books.parcel('Rapide')];
  const lines = [
    { trackingNumber: 'A1', fee: 7 },
    { trackingNumber: 'A2', collected: 45, fee: 7 },
  ];
  await books.pay('Rapide', lines, 81);
  await refile(first, { trackingNumber: 'A1' });
  await refile(second, { trackingNumber: 'A2' });
  expect([await books.owed(), await books.flags()]).toEqual([5, [['short', 5]]]);
});

test('a line follows its order when it is shipped late, or moved to the right courier', async () => {
  const [late, misfiled] = [await books.order(), await books.parcel('Éclair')];
  const lines = [late, misfiled].map(({ number }) => ({
    orderNumber: number,
    collected: 50,
    fee: 7,
  }));
  await books.pay('Rapide', lines, 86);
  await books.move(late, 'confirm');
  expect((await books.move(late, 'ship', { courier: 'Rapide' })).status).toBe('delivered');
  expect((await refile(misfiled, { courier: 'Rapide' })).status).toBe('delivered');
  expect(await totals()).toMatchObject({ owed: 0, flags: { count: 0 }, allTime: { fee: 14 } });
});

test.each([
  ['its money went back', 'paid', 0],
  ['the number is given again to a later order', 'kept', 1000],
])('a settled line stays as it is when %s', async (_, resolution, wait) => {
  await record('RP9;Livré;50;7');
  await accepted(settle({ resolution }));
  api.clock.advance(wait);
  const order = await books.parcel('Rapide');
  expect((await refile(order, { trackingNumber: 'RP9' })).status).toBe('shipped');
});

test('the owner ties a line to an order that was finished without its tracking number', async () => {
  const order = await books.parcel('Rapide', 'pay', 'deliver');
  const [other, paid] = [await books.parcel('Éclair'), await books.parcel('Rapide', 'refuse')];
  await books.pay('Rapide', [{ orderNumber: paid.number, fee: 0 }], 0);
  await record('RP9;Livré;50;7');
  for (const orderNumber of [undefined, 999, other.number, paid.number]) {
    const { body } = await settle({ resolution: 'tied', orderNumber });
    expect(Object.keys(body.fields)).toEqual(['orderNumber']);
  }
  await accepted(settle({ resolution: 'tied', orderNumber: order.number }));
  expect(await totals()).toMatchObject(PAID_ONCE);
});

test.each([
  ['open', undefined],
  ['accepted as a fee', { resolution: 'fee' }],
])('a flag that is %s follows a refusal noted later', async (_, settlement) => {
  const order = await books.parcel('Rapide');
  await record('RP9;Retour;50;3');
  await refile(order, { trackingNumber: 'RP9' });
  expect(await books.flags()).toEqual([['not_collected', 3]]);
  if (settlement) await accepted(settle(settlement));
  expect((await books.move(order, 'refuse')).status).toBe('refused');
  expect(await totals()).toMatchObject({
    owed: 0,
    flags: { count: 0 },
    allTime: { fee: 0, return_fee: 3 },
  });
  expect(await books.read('/parcels?stage=refused&unpaid=true')).toEqual([]);
});

test('the flags and refunds of an older shop are brought up to date', async () => {
  const [lost, refused] = [await books.parcel('Rapide'), await books.parcel('Rapide')];
  const returned = await books.parcel(undefined, 'pay', 'return');
  await record(`RP9;Livré;50;7\n${refused.trackingNumber};Retour;50;3`);
  await accepted(settle({ resolution: 'kept', amount: 3 }));
  const [refund] = await books.read('/entries?kind=refund');
  await accepted(
    books.post(`/entries/${refund.number}/correction`, { amount: 40, reason: 'Port' }),
  );
  for (const statement of [
    `update order_history set details = '{"refund":50000}' where type = 'return'`,
    `update parcels set tracking_key = 'rp9' where order_number = ${lost.number}`,
    'update courier_accounts set fee = 7000',
    'drop index money_flags_by_order',
    'alter table money_flags drop column line',
    'alter table money_flags drop column version',
  ]) {
    await api.db.transaction().execute((trx) => sql.raw(statement).execute(trx));
  }
  await api.db.transaction().execute(up);

  expect((await books.admin.get(`/api/orders/${returned._id}`)).body.refund.amount).toBe(40);
  expect((await settle({ resolution: 'kept' })).body.message).toContain('deux fois');
  await accepted(settle({ resolution: 'tied' }));
  await books.move(refused, 'refuse');
  expect(await totals()).toMatchObject({
    owed: 0,
    flags: { count: 0 },
    allTime: { collected: 50, fee: 7, return_fee: 3 },
  });
});
