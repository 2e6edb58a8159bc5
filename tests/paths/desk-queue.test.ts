import { expect } from 'vitest';
import { createServices } from '#tests/support/device.ts';
import { place, sell } from '#tests/support/orders.ts';
import { deskQueueModel } from './models/desk-queue.ts';
import { elapse, expectState, testEveryPath, useServer } from './support/replay.ts';
import { forEach, lastQueryOf, leadsTo, NETWORK_FAILURE, stays } from './support/screen-results.ts';

const server = useServer();

const numbersOn = ({ context }) => context.slots?.map(({ order }) => order.number);
const waitingOrders = async () => (await server.owner.get('/api/desk?limit=300')).body.due;
const confirm = async ({ order }) =>
  (await server.owner.post(`/api/desk/${order._id}/calls`, { outcome: 'confirm' })).body;

/** Reads at once, unless nobody is looking. */
const readsAgain = (check) => (world, snapshot, before) => {
  expectState(snapshot, before.matches('resting') ? 'resting' : 'watching.reading');
  return check?.(world, snapshot, before);
};

const startsAfresh = (limit) =>
  readsAgain((world, { context }) => {
    world.limit = limit;
    expect(context.slots).toBeUndefined();
  });

testEveryPath(deskQueueModel, {
  async arrange() {
    const product = await sell(server.owner, { countInStock: 1000 });
    const order = async () => place(await server.customer(), [{ product, qty: 1 }]);
    for (const card of await waitingOrders()) await confirm(card);
    await order();
    const options = { hold: /./, token: server.owner.token, location: '/admin/desk' };
    const services = createServices(server, options);
    return { services, input: { app: services }, order, limit: 30 };
  },
  acceptedIn: {
    ...forEach(['hides the tab', 'asks for an update', 'asks for more'], ['watching']),
    ...forEach(['tidies up', 'confirms an order', 'opens the desk'], ['watching', 'resting']),
    'comes back': ['resting'],
    'ten seconds pass': ['watching.pausing'],
  },
  moves: {
    // Meanwhile a customer has ordered, and a colleague has confirmed the oldest order.
    async 'the queue arrives'(world) {
      await world.order();
      await world.order();
      await confirm((await waitingOrders())[0]);
      await world.services.wire.answer();
    },
    'the reading fails': ({ services }) => services.wire.drop(),
    'ten seconds pass': elapse(10_000),
    async 'confirms an order'(world, event) {
      await world.order();
      world.confirmed = await confirm((await waitingOrders())[0]);
      world.send({ ...event, card: world.confirmed });
    },
  },
  results: {
    'the queue arrives': leadsTo('watching.pausing', async (world, snapshot, before) => {
      const { slots, summary, failure } = snapshot.context;
      const due = (await waitingOrders()).map(({ order }) => order.number);
      expect(lastQueryOf(world.services).limit).toBe(String(world.limit));
      expect([summary.waiting, failure]).toEqual([due.length, undefined]);
      if (world.limit === 0) return expect(slots).toBeUndefined();
      const shown = numbersOn(before) ?? [];
      expect(numbersOn(snapshot).slice(0, shown.length)).toEqual(shown);
      expect(slots.flatMap(({ card }) => (card.isDue ? card.order.number : []))).toEqual(due);
    }),
    'the reading fails': leadsTo('watching.pausing', (_, { context }, before) => {
      expect(context.failure.message).toMatch(NETWORK_FAILURE);
      expect(context.slots).toBe(before.context.slots);
    }),
    ...forEach(['ten seconds pass', 'comes back', 'asks for an update'], 'watching.reading'),
    'hides the tab': 'resting',
    'looks at a correction': stays(),
    'asks for more': readsAgain((world) => void (world.limit += 30)),
    'tidies up': readsAgain((_, { context }, before) => {
      expect(context.slots).toEqual(before.context.slots?.filter(({ card }) => card.isDue));
    }),
    'confirms an order': readsAgain(({ confirmed }, snapshot, before) => {
      expect(numbersOn(snapshot)).toEqual(numbersOn(before));
      const stillDue = snapshot.context.slots?.filter(({ card }) => card.isDue) ?? [];
      expect(stillDue.map(({ order }) => order.number)).not.toContain(confirmed.order.number);
    }),
    'opens the order list': startsAfresh(0),
    'opens the desk': startsAfresh(30),
  },
  states: {
    async resting({ services: { wire }, clock }) {
      await new Promise(setImmediate);
      const calls = wire.calls.length;
      clock.increment(3_600_000);
      await new Promise(setImmediate);
      expect(wire.calls).toHaveLength(calls);
    },
  },
});
