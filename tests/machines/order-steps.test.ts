import { expect, test } from 'vitest';
import { Failure } from '#domain/failure.ts';
import { orderSelectionMachine } from '#machines/desk/selection.ts';
import { orderActionsMachine } from '#machines/order-actions.ts';
import { useServer } from '#tests/paths/support/replay.ts';
import { createServices } from '#tests/support/device.ts';
import { enter } from '#tests/support/order-edits.ts';
import { moveOrder, sell } from '#tests/support/orders.ts';
import { failNextCall, run } from '#tests/support/running.ts';

const server = useServer();

const openDesk = () => createServices(server, { token: server.owner.token });
const stored = async ({ _id }) => (await server.owner.get(`/api/orders/${_id}`)).body;
const chooses = (draft) => ({ type: 'event.chosen', draft });
const ticks = (...orders) => ({ type: 'orders.ticked', orders });

async function orderAfter(...events) {
  const { _id } = await enter(server.owner, [{ product: await sell(server.owner), qty: 1 }]);
  return events.length > 0 ? moveOrder(server.owner, _id, ...events) : stored({ _id });
}

test('a paid order is delivered in one tap, which counts as one attempt', async () => {
  const order = await orderAfter('confirm', 'pay');
  const { send } = run(orderActionsMachine, { app: openDesk(), order });
  const { context } = await send(chooses({ type: 'deliver' }));
  expect([context.order.status, context.attempts]).toEqual(['delivered', 1]);
});

test("a colleague's shipment is not announced as one's own", async () => {
  const [app, order] = [openDesk(), await orderAfter('confirm')];
  const { send } = run(orderActionsMachine, { app, order });
  await moveOrder(server.owner, order._id, { type: 'ship', courier: 'Éclair' }, 'pay');
  const shipment = chooses({ type: 'ship', courier: 'Rapide' });
  const { value, context } = await send(shipment, { type: 'dialog.confirmed' });
  expect([value, context.failure.status, app.notices]).toEqual(['idle', 409, []]);
  expect(context.order).toEqual(await stored(order));
});

test('a refused completion does not reopen the dialog that was last closed', async () => {
  const order = await orderAfter('confirm');
  const { press, send } = run(orderActionsMachine, { app: openDesk(), order });
  press(chooses({ type: 'ship' }), { type: 'dialog.dismissed' });
  const error = new Failure({ status: 409, code: 'transition_not_allowed', message: 'Trop tard.' });
  const { value, context } = await send({ type: 'completion.refused', error });
  expect([value, context.draft.type, context.failure]).toEqual(['idle', 'deliver', error]);
});

test('orders shipped together are listed by number, and each gets its own result', async () => {
  const [first, second] = [await orderAfter('confirm'), await orderAfter('confirm')];
  const cancelled = await orderAfter('cancel');
  const app = openDesk();
  const { press, send } = run(orderSelectionMachine, { app, refresh: () => undefined });
  press(ticks(cancelled), ticks(first), ticks(second), { type: 'action.chosen', action: 'ship' });
  press({ type: 'trackingNumber.typed', id: second._id, text: 'R-2' });
  failNextCall(app);
  expect((await send({ type: 'action.confirmed' })).context.failure).toBeDefined();

  const { ticked, failure } = (await send({ type: 'action.confirmed' })).context;
  expect([failure, ...ticked.map(({ number, status }) => [number, status])]).toEqual([
    undefined,
    [first.number, 'shipped'],
    [second.number, 'shipped'],
    [cancelled.number, 'cancelled'],
  ]);
  const parcels = [await stored(first), await stored(second)];
  expect(parcels.map(({ trackingNumber }) => trackingNumber || undefined)).toEqual([
    undefined,
    'R-2',
  ]);
  expect(parcels.filter(({ courier }) => courier)).toEqual([]);
});
