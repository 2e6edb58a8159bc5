import { expect, test } from 'vitest';
import { Failure } from '#domain/shared/failure.ts';
import { orderActionsMachine } from '#machines/orders/actions.ts';
import { deskCallMachine } from '#machines/orders/desk/call.ts';
import { orderSelectionMachine } from '#machines/orders/desk/selection.ts';
import { orderCorrectionMachine } from '#machines/orders/editor/correction.ts';
import { useServer } from '#tests/paths/support/replay.ts';
import { createServices } from '#tests/support/device.ts';
import { correct, enter } from '#tests/support/order-edits.ts';
import { moveOrder, sell } from '#tests/support/orders.ts';
import { failNextCall, run } from '#tests/support/running.ts';

const server = useServer();

const openDesk = () => createServices(server, { token: server.owner.token });
const openHeldDesk = () =>
  createServices(server, { token: server.owner.token, hold: /^(POST|PUT)/ });
const isSettled = (snapshot) => !snapshot.hasTag('busy');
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
  press(ticks(cancelled), ticks(first), ticks(second), {
    type: 'action.chosen',
    action: 'ship',
    shown: [],
  });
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

test('a payment asked about at one total is asked about again at the corrected one', async () => {
  const order = await orderAfter();
  const { send } = run(orderActionsMachine, { app: openDesk(), order });
  const corrected = await correct(server.owner, order, {
    orderItems: [{ ...order.orderItems[0], qty: 5 }],
  });
  const asked = await send(chooses({ type: 'pay' }), { type: 'dialog.confirmed' });
  expect(asked).toMatchObject({
    value: 'asking',
    context: { order: corrected, failure: { code: 'outdated_version' } },
  });
  expect((await send({ type: 'dialog.confirmed' })).context.order.isPaid).toBe(true);
});

test('a second payment that never arrived is not mistaken for the one that was taken back', async () => {
  const [app, order] = [openDesk(), await orderAfter('pay', 'reopen')];
  const { send } = run(orderActionsMachine, { app, order });
  failNextCall(app);
  const { value } = await send(chooses({ type: 'pay' }), { type: 'dialog.confirmed' });
  expect([value, app.notices]).toEqual(['asking', []]);
});

test("a bulk action whose answer is lost reports each order's true fate", async () => {
  const [fresh, shipped] = [await orderAfter(), await orderAfter('confirm', 'ship')];
  const app = openHeldDesk();
  const { press, send, until } = run(orderSelectionMachine, { app, refresh: () => undefined });
  press(ticks(fresh, shipped), { type: 'action.chosen', action: 'cancel', shown: [] });
  press({ type: 'field.typed', name: 'note', text: 'Doublon' }, { type: 'action.confirmed' });
  await app.wire.loseAnswer();
  const { value, context } = await until(isSettled);
  expect([value, ...context.results.map(({ ok }) => ok)]).toEqual(['reporting', true, false]);
  expect((await stored(fresh)).history.at(-1).note).toBe('Doublon');
  const { ticked } = (await send({ type: 'dialog.dismissed' })).context;
  expect(ticked).toMatchObject([{ number: shipped.number }]);
});

test.each(['noAnswer', 'confirm'])(
  'a lost answer to the outcome %s is no failure',
  async (outcome) => {
    const [app, order, cards] = [openHeldDesk(), await orderAfter(), []];
    const input = { app, id: order._id, report: (card) => cards.push(card) };
    const { press, until } = run(deskCallMachine, input);
    press({ type: 'outcome.tapped', outcome, version: 1 });
    await app.wire.loseAnswer();
    await until(isSettled);
    expect([app.notices, cards]).toMatchObject([[], [{ version: 2 }]]);
  },
);

test('a correction whose answer is lost ends as saved', async () => {
  const [app, { _id }] = [openHeldDesk(), await orderAfter()];
  const { body: basis } = await server.owner.get(`/api/orders/${_id}/correction`);
  const { press, until } = run(orderCorrectionMachine, { app, basis });
  const edit = { kind: 'address', field: 'description', value: ' Porte bleue ' };
  press({ type: 'draft.edited', edit }, { type: 'draft.submitted' });
  await app.wire.loseAnswer();
  expect((await until(isSettled)).value).toBe('saved');
});

test("ticks wait an hour for their clerk, and catch up with the list's rows", async () => {
  const [app, order] = [openDesk(), await orderAfter()];
  const openList = () =>
    run(orderSelectionMachine, { app, isStored: true, refresh: () => undefined });
  app.storage.write('userInfo', server.owner.userInfo);
  openList().press(ticks(order));
  expect(JSON.stringify(app.storage.read('orderTicks'))).not.toContain(order.shippingAddress.phone);

  const shown = [await moveOrder(server.owner, order._id, 'confirm')];
  const choice = { type: 'action.chosen', action: 'ship', shown };
  const { context } = await openList().send(choice, { type: 'action.confirmed' });
  expect(context.results).toMatchObject([{ ok: true, status: 'shipped' }]);

  app.storage.write('userInfo', (await server.staff()).userInfo);
  expect(openList().press().context.ticked).toEqual([]);
  app.storage.write('userInfo', server.owner.userInfo);
  app.clock.increment(3_600_000);
  expect(openList().press().context.ticked).toEqual([]);
});
