import { expect, test, vi } from 'vitest';
import { orderStaffMessages as text } from '#domain/messages/order-staff.ts';
import { eraseCustomer, hasCustomerToErase } from '#machines/orders/erasure.ts';
import { couriersQuery, parcelForm } from '#machines/orders/events.ts';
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

test("a parcel's correction is laid over a colleague's, and says what they changed", async () => {
  const parcel = await (await openBooks(server.owner, 50)).parcel('Rapide');
  const app = await openApp(server, server.owner);
  const listeners = { onCorrected: vi.fn(), onChange: vi.fn() };
  expect(await read(app, couriersQuery)).toEqual(['Rapide']);
  await submit(app, parcelForm(parcel, listeners), { courier: 'Express' });
  expect(app.notices).toEqual([success(text.parcel.done)]);

  const stale = await submit(app, parcelForm(parcel, listeners), { trackingNumber: 'EX-1' });
  expect(stale).toMatchObject({ state: 'outdated', changes: [{ theirs: 'Express' }] });
  expect(listeners.onChange).toHaveBeenCalledWith(expect.objectContaining({ courier: 'Express' }));
  await submit(app, parcelForm(parcel, listeners), stale.values);
  expect(listeners.onCorrected).toHaveBeenLastCalledWith(
    expect.objectContaining({ courier: 'Express', trackingNumber: 'EX-1' }),
  );
});
