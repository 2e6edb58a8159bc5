import { beforeEach, expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import { accepted } from '#tests/support/money.ts';
import { correct, sendCorrection } from '#tests/support/order-edits.ts';
import { moveOrder, place, readyToOrder, refused } from '#tests/support/orders.ts';

const api = useApi();
let admin, customer, product, seen, path;

beforeEach(async () => {
  ({ admin, customer, product } = await readyToOrder(api));
  seen = await place(customer, [{ product, qty: 1 }]);
  path = `/api/orders/${seen._id}`;
});

const colleagueCorrects = async () =>
  correct(await api.staff({ name: 'Collègue' }), seen, { orderItems: [{ product, qty: 5 }] });

test('no step is taken from a view that showed another total', async () => {
  const { version } = seen;
  const corrected = await colleagueCorrects();
  for (const send of [
    () => admin.put(`${path}/pay`, { version }),
    () => admin.post(`${path}/events`, { type: 'pay', version }),
    () => admin.post(`${path}/events`, { type: 'confirm', version: String(version) }),
    () => customer.post(`${path}/events`, { type: 'cancel', version }),
  ]) {
    expect(await refused(admin, 409, send)).toMatchObject({
      code: 'outdated_version',
      message: expect.stringMatching(/modifiée par Collègue.*153,50/),
    });
  }
  const paid = await accepted(admin.put(`${path}/pay`, { version: corrected.version }));
  expect(paid).toMatchObject({ totalPrice: 153.5, version: 3 });
  await refused(admin, 409, () => admin.put(`${path}/pay`, { version }));
  await refused(admin, 409, () => admin.put(`${path}/deliver`, { version }));
});

test('pay and deliver may be repeated, with their version or with none', async () => {
  const paid = await accepted(admin.put(`${path}/pay`, { version: 1 }));
  expect(await accepted(admin.put(`${path}/pay`, { version: 1 }))).toEqual(paid);
  const delivered = await accepted(admin.put(`${path}/deliver`, { version: 2 }));
  for (const [step, version] of [['pay', 1], ['pay', 3], ['deliver', 2], ['deliver']]) {
    expect(await accepted(admin.put(`${path}/${step}`, version && { version }))).toEqual(delivered);
  }
  await refused(admin, 400, () => admin.put(`${path}/pay`, { version: 'abc' }));
});

test.each(['confirm', 'finish', 'cancel'])(
  'a bulk %s leaves a corrected order, and says how it is now',
  async (action) => {
    const other = await place(customer, [{ product, qty: 1 }]);
    await colleagueCorrects();
    const orders = [seen, other].map(({ _id, version }) => ({ _id, version }));
    const { results } = await accepted(admin.post('/api/orders/bulk', { action, orders }));
    expect(results).toMatchObject([
      { ok: false, code: 'outdated_version', status: 'new', version: 2, totalPrice: 153.5 },
      { ok: true, version: action === 'finish' ? 3 : 2 },
    ]);
  },
);

test('a correction of the order or of its parcel is checked when it sends a version', async () => {
  const shipping = { type: 'ship', courier: 'Rapide' };
  await colleagueCorrects();
  const stale = await refused(admin, 409, () =>
    sendCorrection(admin, seen, { revision: undefined, version: 1 }),
  );
  expect(stale.code).toBe('outdated');
  await correct(admin, seen, { revision: undefined });

  const { version } = await moveOrder(admin, seen._id, 'confirm', shipping);
  await accepted(admin.put(`${path}/parcel`, { courier: 'Éclair', version }));
  const { code } = await refused(admin, 409, () =>
    admin.put(`${path}/parcel`, { courier: 'Express', version }),
  );
  expect(code).toBe('outdated_version');
});
