import { expect, test, vi } from 'vitest';
import { orderStaffMessages as text } from '#domain/messages/order-staff.ts';
import { eraseCustomer, hasCustomerToErase } from '#machines/admin/order-erasure.ts';
import { couriersQuery, parcelForm } from '#machines/admin/order-events.ts';
import { useServer } from '#tests/paths/support/replay.ts';
import { openBooks } from '#tests/support/money.ts';
import { enter } from '#tests/support/order-edits.ts';
import { moveOrder, place, sell } from '#tests/support/orders.ts';
import { carryOut, openApp, read, submit, success } from '#tests/support/screens.ts';

const server = useServer();

test('a closed order with no account can lose its customer, once confirmed', async () => {
  const { owner } = server;
  const lines = [{ product: await sell(owner), qty: 1 }];
  const ofAccount = await moveOrder(owner, (await place(owner, lines))._id, 'cancel');
  const open = await enter(owner, lines);
  const closed = await moveOrder(owner, open._id, 'cancel');
  expect([ofAccount, open, closed].map(hasCustomerToErase)).toEqual([false, false, true]);

  const [app, onErased] = [await openApp(server, owner), vi.fn()];
  const question = await carryOut(app, eraseCustomer(closed, onErased));
  expect(question.title).toBe(text.erasure.title(closed.number));
  const [[erased]] = onErased.mock.calls;
  expect(erased.shippingAddress.phone).toBe('');
  expect(hasCustomerToErase(erased)).toBe(false);
  expect(app.notices).toEqual([success(text.erasure.done)]);
});

test("two corrections of one parcel keep each other's field", async () => {
  const parcel = await (await openBooks(server.owner, 50)).parcel('Rapide');
  const [app, onCorrected] = [await openApp(server, server.owner), vi.fn()];
  expect(await read(app, couriersQuery)).toEqual(['Rapide']);

  for (const [typed, stored] of [
    [{ courier: 'Express' }, { courier: 'Express', trackingNumber: parcel.trackingNumber }],
    [{ trackingNumber: 'EX-1' }, { courier: 'Express', trackingNumber: 'EX-1' }],
    [{ courier: 'Éclair' }, { courier: 'Éclair', trackingNumber: 'EX-1' }],
  ]) {
    await submit(app, parcelForm(parcel, onCorrected), typed);
    expect(onCorrected).toHaveBeenLastCalledWith(expect.objectContaining(stored));
    expect(app.notices.pop()).toEqual(success(text.parcel.done));
  }
});
