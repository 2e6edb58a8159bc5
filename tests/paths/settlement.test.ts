import { expect } from 'vitest';
import { createServices } from '#tests/support/device.ts';
import { orderOf, sell } from '#tests/support/orders.ts';
import { settlementModel } from './models/settlement.ts';
import { elapse, expectState, testEveryPath, useServer } from './support/replay.ts';

const server = useServer();

const keyOf = ({ services }) => services.storage.read('checkoutKey');

async function commitOrder(world) {
  await world.services.wire.untilHeld();
  const headers = { 'Idempotency-Key': world.asked };
  const body = orderOf([{ product: world.product, qty: 1 }]);
  world.order = (await world.customer.post('/api/orders', body, { headers })).body;
}

const findAt = (location) => async (world) => {
  world.services.navigation.go(location);
  await commitOrder(world);
  await world.services.wire.answer();
};

function settles(world, snapshot) {
  expectState(snapshot, 'idle');
  expect(keyOf(world)).toBeUndefined();
  expect(world.emitted.splice(0)).toEqual([{ type: 'order.found', items: world.order.orderItems }]);
  const notices = world.services.notices.splice(0);
  expect(notices).toMatchObject([{ text: expect.stringContaining(`n° ${world.order.number} `) }]);
  return notices[0];
}

function triesThreeTimes(world, snapshot) {
  world.misses += 1;
  expectState(snapshot, world.misses < 3 ? 'waiting' : 'idle');
  expect(keyOf(world)).toBe(world.stored);
}

function storeKey(world) {
  world.stored = crypto.randomUUID();
  world.services.storage.write('checkoutKey', world.stored);
  return world.stored;
}

function comeWithKey(world, event) {
  const isSending = world.actor.getSnapshot().matches('sending');
  world.send({ ...event, sentKey: isSending ? world.stored : storeKey(world) });
}

const asksAbout = (which) => (world, snapshot) => {
  expectState(snapshot, 'asking');
  expect(snapshot.context.key).toBe(world[which]);
  Object.assign(world, { asked: world[which], misses: 0 });
};

function changesNothing(_, snapshot, before) {
  expect([snapshot.value, snapshot.context]).toEqual([before.value, before.context]);
}

const unlessSending = (check) => (world, snapshot, before) =>
  (before.matches('sending') ? changesNothing : check)(world, snapshot, before);

testEveryPath(settlementModel, {
  async arrange() {
    const customer = await server.customer();
    const services = createServices(server, { hold: /myorders/, token: customer.token });
    const product = await sell(server.owner, { countInStock: 100 });
    return { services, input: services, customer, product };
  },
  moves: {
    'the shopper signs in, with a key left': comeWithKey,
    'the network is back, with a key left': comeWithKey,
    'another tab retires the key that was confirmed here'(world, event) {
      world.reserved = crypto.randomUUID();
      world.send({ type: 'checkout.opened', ownKey: world.reserved });
      world.stored = undefined;
      world.services.storage.remove('checkoutKey');
      world.send(event);
    },
    'the shopper confirms': (world, event) => world.send({ ...event, ownKey: storeKey(world) }),
    'it is found while the checkout is open': findAt('/shipping'),
    'it is found while the shopper is elsewhere': findAt('/shop'),
    async 'it is found after another tab has settled it'(world) {
      await commitOrder(world);
      storeKey(world);
      await world.services.wire.answer();
    },
    'it is not found': ({ services }) => services.wire.answer(),
    'the question does not get through': ({ services }) => services.wire.drop(),
    'three seconds pass': elapse(3000),
  },
  results: {
    'the shopper signs in, with a key left': unlessSending(asksAbout('stored')),
    "the shopper signs out, with an account's key left": changesNothing,
    'the network is back, with a key left': unlessSending(asksAbout('stored')),
    'the checkout opens, with no key left': unlessSending((_, snapshot, before) => {
      expect([snapshot.value, snapshot.context.ownKey]).toEqual([before.value, 'reserved']);
    }),
    'another tab retires the key that was confirmed here': asksAbout('reserved'),
    'another tab retires a key of its own': changesNothing,
    'the shopper confirms': 'sending',
    'the order is answered': 'idle',
    'the order gets no answer': asksAbout('stored'),
    'it is found while the checkout is open'(world, snapshot) {
      settles(world, snapshot);
      expect(world.services.navigation.current()).toBe(`/order/${world.order._id}`);
    },
    'it is found while the shopper is elsewhere'(world, snapshot) {
      expect(settles(world, snapshot).link.href).toBe(`/order/${world.order._id}`);
      expect(world.services.navigation.current()).toBe('/shop');
    },
    'it is found after another tab has settled it'(world, snapshot) {
      expectState(snapshot, 'idle');
      expect(world.services.notices.splice(0)).toMatchObject([{ tone: 'success' }]);
      expect(keyOf(world), 'the key of the next order stays').toBeDefined();
    },
    'it is not found': triesThreeTimes,
    'the question does not get through': triesThreeTimes,
    'three seconds pass': 'asking',
  },
  always: ({ emitted, services }) => expect([...emitted, ...services.notices]).toEqual([]),
});
