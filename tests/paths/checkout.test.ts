import { expect, test } from 'vitest';
import { createActor, fromPromise, toPromise } from 'xstate';
import { DEFAULT_SETTINGS as rules } from '#domain/settings.ts';
import { checkoutMachine } from '#machines/checkout.ts';
import { sendOrder, totalsOf } from '#machines/checkout-order.ts';
import { createServices } from '#tests/support/device.ts';
import { lineOf } from './models/cart.ts';
import { checkoutModel } from './models/checkout.ts';
import { listProduct, relist } from './support/catalogue.ts';
import { testEveryPath, useServer } from './support/replay.ts';
import { ADDRESS } from './support/samples.ts';

const server = useServer();

/** The real check needs no network, so it is held here until the path says how it ends. */
function holdingAddressCheck(world) {
  const { checkAddress } = checkoutMachine.implementations.actors;
  const held = fromPromise(async ({ input }) => {
    await new Promise((resolve, reject) => (world.check = { resolve, reject }));
    return toPromise(createActor(checkAddress, { input }).start());
  });
  return checkoutMachine.provide({ actors: { checkAddress: held } });
}

const visit = (location, type) => (world) => {
  world.services.navigation.go(location);
  world.send({ type });
};

const inform = (factOf) => (world) => {
  const { lines, customer } = world.actor.getSnapshot().context;
  world.send({ type: 'facts.changed', facts: { lines, rules, customer, ...factOf(world) } });
};

const answerWith = (product) => async (world) => {
  await relist(server, world.product, product);
  await world.services.wire.answer();
};

const lastCall = ({ services }) => services.wire.calls.at(-1);
const ordersOf = async ({ customer }) => (await customer.get('/api/orders/myorders')).body;

testEveryPath(checkoutModel, {
  async arrange() {
    const [customer, product] = [await server.customer(), await listProduct(server)];
    const services = createServices(server, { hold: /orders/, token: customer.token });
    const lines = [lineOf(product, '400 g', 3)];
    const input = { services, lines, rules, customer: customer.user, address: ADDRESS };
    const world = { services, customer, product, lines, input, orders: 0, confirmed: 0 };
    return Object.assign(world, { machine: holdingAddressCheck(world) });
  },
  moves: {
    'opens the address page': visit('/shipping', 'address.opened'),
    'opens the recap page': visit('/placeorder', 'recap.opened'),
    leaves: visit('/shop', 'checkout.left'),
    'presses the order button'(world) {
      world.seenTotal = totalsOf(world.actor.getSnapshot().context).total / 1000;
      world.send({ type: 'order.submitted' });
    },
    'the address passes': ({ check }) => check.resolve(),
    'the address is refused': ({ check }) => check.resolve(),
    'the address cannot be checked': ({ check }) => check.reject(new TypeError('chunk')),
    async 'the order is accepted'(world) {
      await answerWith({})(world);
      expect(lastCall(world).body.totalPrice).toBe(world.seenTotal);
      world.orders += 1;
      world.confirmed += 1;
    },
    async 'the price has gone up'(world) {
      const sent = world.seenTotal;
      await answerWith(sent === 154.54 ? { promotion: 0 } : { sizesPrices: [30, 74.5] })(world);
      world.newTotal = sent === 154.54 ? 164.17 : 181.86;
    },
    'the stock has run out': answerWith({ countInStock: 2 }),
    async 'an earlier attempt had worked'(world) {
      await relist(server, world.product);
      await expect.poll(() => lastCall(world), { interval: 1 }).toBeDefined();
      const { body } = lastCall(world);
      const headers = { 'Idempotency-Key': world.services.storage.read('checkoutKey') };
      const earlier = { ...body, description: 'Premier envoi' };
      world.earlierOrder = (await world.customer.post('/api/orders', earlier, { headers })).body;
      await world.services.wire.answer();
      world.orders += 1;
    },
    'the order does not get through': ({ services }) => services.wire.drop(),
    'the session expires': inform(() => ({ customer: undefined })),
    'signs in': inform(({ customer }) => ({ customer: customer.user })),
    'the cart is emptied': inform(() => ({ lines: [] })),
    'the cart is filled': inform(({ lines }) => ({ lines })),
    'signs out'({ send, services }) {
      send({ type: 'session.closed' });
      expect(services.storage.read('shippingAddress')).toBeUndefined();
    },
  },
  async always(world) {
    expect(await ordersOf(world)).toHaveLength(world.orders);
    // The cart is cleared only once the server has confirmed.
    const clearings = world.emitted.filter(({ type }) => type === 'order.placed');
    expect(clearings.map(({ requestIds }) => requestIds)).toEqual(
      Array(world.confirmed).fill(['AAAAA']),
    );
  },
  states: {
    'away.signInNeeded': ({ services }) =>
      expect(services.navigation.current()).toMatch(/^\/login\?redirect=\/(shipping|placeorder)$/),
    'open.address': ({ services }) => expect(services.navigation.current()).toBe('/shipping'),
    'open.recap'({ services }, { context }) {
      expect(services.navigation.current()).toBe('/placeorder');
      expect(totalsOf(context)).toEqual({ items: 50970, tax: 3570, shipping: 1e5, total: 154540 });
    },
    submitting: ({ services }) =>
      expect(services.storage.read('shippingAddress')).toMatchObject({ ...ADDRESS, cp: '2070' }),
    'open.repriced'({ newTotal, emitted }, { context }) {
      expect(totalsOf(context).total / 1000).toBe(newTotal);
      expect(emitted.at(-1)).toEqual({ type: 'cart.outdated' });
    },
    'open.outOfStock'({ emitted }, { context }) {
      expect(context.failure.message).toContain('Croquettes chaton');
      expect(emitted.at(-1)).toEqual({ type: 'cart.outdated' });
    },
    'open.alreadyPlaced': ({ earlierOrder }, { context }) =>
      expect(context.failure.body.orderId).toBe(earlierOrder._id),
    'open.failed': (_, { context }) => expect(context.failure.message).toMatch(/réessaye[rz]/),
    async 'away.placed'(world) {
      const [order] = await ordersOf(world);
      expect(order).toMatchObject({ itemsPrice: 50.97, taxPrice: 3.57, totalPrice: 154.54 });
      expect(world.services.navigation.current()).toBe(`/order/${order._id}`);
      expect(world.services.storage.read('checkoutKey')).toBeUndefined();
    },
  },
});

test('an old key replays an order that is waiting, but not one that the shop has handled', async () => {
  const [customer, product] = [await server.customer(), await listProduct(server)];
  const services = createServices(server, { token: customer.token });
  const basket = { lines: [lineOf(product, '400 g', 1)], rules, address: ADDRESS };
  const { _id } = await sendOrder(services, basket);
  expect(await sendOrder(services, basket)).toMatchObject({ _id });

  await (await server.admin()).put(`/api/orders/${_id}/pay`);
  await expect(sendOrder(services, basket)).rejects.toMatchObject({
    code: 'idempotency_key_reused',
    body: { orderId: _id },
  });
});
