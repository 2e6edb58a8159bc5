import { beforeEach, expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import { accepted, openBooks } from '#tests/support/money.ts';
import { refused } from '#tests/support/orders.ts';

const api = useApi();
let books;

beforeEach(async () => {
  books = await openBooks(await api.admin());
});

const correct = ({ _id }, body) => books.admin.put(`/api/orders/${_id}/parcel`, body);
const accounts = async () => (await books.read('')).couriers.map(({ name }) => name);
const suggested = async () => (await books.admin.get('/api/orders/couriers')).body.couriers;

test('a corrected parcel is paid by its new courier and number, and the misspelling goes', async () => {
  const order = await books.parcel('Rapdie');
  const body = { courier: 'Rapide', trackingNumber: 'RP-7' };
  const corrected = await accepted(correct(order, body));
  expect(corrected).toMatchObject({ ...body, status: 'shipped' });
  expect(corrected.history.at(-1)).toMatchObject({
    type: 'edit',
    by: books.admin.user.name,
    changes: [
      { label: 'Transporteur', before: 'Rapdie', after: 'Rapide' },
      { label: 'Numéro de suivi', before: order.trackingNumber, after: 'RP-7' },
    ],
  });
  expect(await accepted(correct(order, body))).toEqual(corrected);
  expect([await accounts(), await suggested()]).toEqual([['Rapide'], ['Rapide']]);

  await books.pay('Rapide', [{ trackingNumber: 'rp7' }], order.totalPrice);
  expect([await books.statusOf(order), await books.flags()]).toEqual(['delivered', []]);
});

test('a field left out stays, a blank one is cleared, and a courier in use is kept', async () => {
  const [order] = [await books.parcel('Rapide', 'refuse'), await books.parcel('Rapide')];
  expect((await accepted(correct(order, { trackingNumber: 'A1' }))).courier).toBe('Rapide');
  const { courier, trackingNumber } = await accepted(correct(order, { courier: ' ' }));
  expect([courier, trackingNumber]).toEqual([undefined, 'A1']);
  expect(await accounts()).toEqual(['Rapide']);
});

test('it is refused before shipping, after payment, and once a payment covers the parcel', async () => {
  const charged = await books.parcel('Rapide', 'refuse');
  const payment = await books.pay('Rapide', [{ orderNumber: charged.number, fee: 0 }], 0);
  for (const order of [await books.order(), await books.parcel('Rapide', 'pay'), charged]) {
    const { code } = await refused(books.admin, 409, () => correct(order, { courier: 'Autre' }));
    expect(code).toBe('not_correctable');
  }
  await accepted(books.post(`/payments/${payment.number}/cancellation`, { reason: 'À refaire' }));
  expect((await accepted(correct(charged, { courier: 'Autre' }))).courier).toBe('Autre');
});

test.each(['200f', '202e', '200b', 'feff', '00ad', '3164', '007f', '0085'])(
  'a pasted U+%s opens no second account, spoils no match and is not stored',
  async (code) => {
    const mark = String.fromCodePoint(Number.parseInt(code, 16));
    const pasted = (text) => mark + [...text.replace(' ', '\u00a0')].join(mark);
    const order = await books.order();
    await books.move(order, 'confirm');
    const parcel = { courier: pasted('Rapide Poste'), trackingNumber: pasted('RP 7') };
    expect(await books.move(order, 'ship', parcel)).toMatchObject({
      courier: 'Rapide Poste',
      trackingNumber: 'RP 7',
    });
    await books.pay(parcel.courier, [{ trackingNumber: parcel.trackingNumber }], order.totalPrice);
    expect([await accounts(), await books.flags()]).toEqual([['Rapide Poste'], []]);
  },
);

test("a courier's tracking number serves one parcel, however it is given", async () => {
  const [first, second] = [await books.order(), await books.order()];
  for (const order of [first, second]) await books.move(order, 'confirm');
  const orders = [
    { _id: first._id, trackingNumber: 'RP-7' },
    { _id: second._id, trackingNumber: 'rp 7' },
  ];
  const shipment = { action: 'ship', courier: 'Rapide', orders };
  const taken = { code: 'tracking_number_taken', message: expect.stringMatching(/n°\s1\.$/) };
  const { results } = await accepted(books.admin.post('/api/orders/bulk', shipment));
  expect(results).toMatchObject([{ ok: true }, { ok: false, status: 'confirmed', ...taken }]);

  const event = { type: 'ship', courier: 'rapide', trackingNumber: 'RP7' };
  const ship = () => books.admin.post(`/api/orders/${second._id}/events`, event);
  expect(await refused(books.admin, 409, ship)).toMatchObject(taken);
  await books.move(second, 'ship', { ...event, courier: 'Éclair' });
  expect(
    await refused(books.admin, 409, () => correct(second, { courier: 'Rapide' })),
  ).toMatchObject(taken);

  await accepted(correct(first, { trackingNumber: 'RP-8' }));
  await accepted(correct(second, { courier: 'Rapide' }));
  const found = async (keyword) => (await books.admin.get(`/api/orders?keyword=${keyword}`)).body;
  expect([await found('rp8'), await found('RP-7')]).toMatchObject([
    [{ number: 1 }],
    [{ number: 2 }],
  ]);
});
