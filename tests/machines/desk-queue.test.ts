import { expect, test } from 'vitest';
import { deskCallMachine } from '#machines/orders/desk/call.ts';
import { deskQueueMachine, MAX_CARDS } from '#machines/orders/desk/queue.ts';
import { isTidy } from '#machines/orders/desk/slots.ts';
import { useServer } from '#tests/paths/support/replay.ts';
import { createServices } from '#tests/support/device.ts';
import { correct, enter } from '#tests/support/order-edits.ts';
import { moveOrder, sell } from '#tests/support/orders.ts';
import { failNextCall, run } from '#tests/support/running.ts';

const server = useServer();
const REFRESH = { type: 'refresh.requested' };

const order = async () => enter(server.owner, [{ product: await sell(server.owner), qty: 1 }]);
const taps = (outcome) => ({ type: 'outcome.tapped', outcome, version: 1 });

function openQueue(location = '/admin/desk') {
  const app = createServices(server, { token: server.owner.token, location });
  const { press, until } = run(deskQueueMachine, { app });
  return {
    asked: (name) => app.wire.calls.at(-1).url.searchParams.get(name),
    async slotsAfter(...events) {
      press(...events);
      return (await until((queue) => queue.matches({ watching: 'pausing' }))).context.slots;
    },
  };
}

async function openCall() {
  const app = createServices(server, { token: server.owner.token });
  const { _id: id } = await order();
  return { ...run(deskCallMachine, { app, id, report: () => undefined }), app };
}

test('a settled card is no longer asked about, and stays until the queue is tidied', async () => {
  const [first, second] = [await order(), await order()];
  const { slotsAfter, asked } = openQueue();
  await slotsAfter();
  await moveOrder(server.owner, first._id, 'confirm');
  const untidy = await slotsAfter(REFRESH);
  const tidy = await slotsAfter(REFRESH, { type: 'queue.tidied' });
  expect([isTidy(untidy), isTidy(tidy), untidy.length - tidy.length]).toEqual([false, true, 1]);

  await moveOrder(server.owner, second._id, 'confirm');
  await slotsAfter(REFRESH);
  await slotsAfter(REFRESH);
  expect(asked('numbers')?.split(',') ?? []).not.toContain(String(second.number));
});

test('reviewing a corrected card shows its changes, and no other card moves', async () => {
  const orders = [await order(), await order()];
  const { slotsAfter } = openQueue();
  await slotsAfter();
  for (const each of orders) await correct(server.owner, each, { address: { city: 'Gabès' } });
  await slotsAfter(REFRESH);
  const slots = await slotsAfter({ type: 'card.reviewed', number: orders[0].number });
  expect(slots.slice(-2).map((slot) => slot.order.shippingAddress.city)).toEqual(['Gabès', 'Sfax']);
});

test('the desk opens on thirty cards, and shows thirty more at a time up to its limit', async () => {
  const { slotsAfter, asked } = openQueue('/admin');
  const more = { type: 'more.requested' };
  await slotsAfter({ type: 'location.changed', location: '/admin/desk' }, more);
  expect(asked('limit')).toBe('60');
  await slotsAfter(...Array(10).fill(more));
  expect(asked('limit')).toBe(String(MAX_CARDS));
});

test('a call back with no time is refused in its dialog, until the next try', async () => {
  const { press, send } = await openCall();
  expect(press(taps('callBack')).context.typedTime).toBe('');
  const { value, context } = await send({ type: 'time.chosen', at: undefined });
  expect([value, context.failure.status]).toEqual(['postponing', 400]);
  const retried = press({ type: 'time.chosen', at: server.clock.now() + 60_000 });
  expect(retried.context.failure).toBeUndefined();
  await send();
});

test('a tap that does not get through is announced as an error', async () => {
  const { send, app } = await openCall();
  failNextCall(app);
  await send(taps('confirm'));
  expect(app.notices).toMatchObject([{ tone: 'error' }]);
});
