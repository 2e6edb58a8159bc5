import { expect, test } from 'vitest';
import { guestMessages } from '#domain/messages/guest.ts';
import {
  findGuestOrder,
  keepReceipt,
  receiptOf,
  receiptsIn,
} from '#machines/checkout/guest-orders.ts';
import { forgetReceipts } from '#machines/orders/receipts.ts';
import { useServer } from '#tests/paths/support/replay.ts';
import { createServices } from '#tests/support/device.ts';
import { ADDRESS, place, sell } from '#tests/support/orders.ts';
import { carryOut, openApp, success } from '#tests/support/screens.ts';

const server = useServer();

async function placeAs(client) {
  await server.owner.put('/api/settings', { guestCheckout: true });
  return place(client, [{ product: await sell(server.owner), qty: 1 }]);
}

test("a device lists a guest's orders once each, newest first, and no account's", async () => {
  const device = createServices(server);
  const [first, second] = [await placeAs(server), await placeAs(server)];
  const owned = await placeAs(server.owner);
  for (const order of [first, second, second, owned, undefined]) keepReceipt(device, order);
  expect(receiptsIn(device.storage)).toMatchObject([{ _id: second._id }, { _id: first._id }]);
  expect(receiptOf(device.storage, first._id).number).toBe(first.number);
  expect(receiptOf(device.storage, owned._id)).toBeUndefined();
});

test('past fifty receipts, the oldest goes', async () => {
  const device = createServices(server);
  const order = await placeAs(server);
  for (let n = 1; n <= 51; n += 1) keepReceipt(device, { ...order, _id: `order${n}`, number: n });
  const receipts = receiptsIn(device.storage);
  expect([receipts.length, receipts.at(-1).number]).toEqual([50, 2]);
});

test("a key that was not sent as a guest's is not looked up", async () => {
  const device = createServices(server);
  expect(await findGuestOrder(device, crypto.randomUUID())).toBeUndefined();
  expect(device.wire.calls).toEqual([]);
});

test('forgetting leaves no receipt, key or address on a borrowed phone', async () => {
  const stored = { guestCheckoutKey: crypto.randomUUID(), shippingAddress: ADDRESS };
  const app = await openApp(server, undefined, { stored });
  keepReceipt(app, await placeAs(server));
  const { forgetTitle, forgetText, forgetAction, forgotten } = guestMessages.list;
  const question = await carryOut(app, forgetReceipts(app.texts));
  expect(question).toEqual({ title: forgetTitle, text: forgetText, action: forgetAction });
  expect([receiptsIn(app.storage), app.storage.read('guestCheckoutKey')]).toEqual([[], undefined]);
  expect(app.actors.checkout.getSnapshot().context.address.phone).toBe('');
  expect(app.storage.read('shippingAddress')?.phone).toBeFalsy();
  expect(app.notices).toEqual([success(forgotten)]);
});
