import { expect } from 'vitest';
import { createActor } from 'xstate';
import { countUnits } from '#domain/cart/cart.ts';
import { cartMachine } from '#machines/cart/cart.ts';
import { createServices } from '#tests/support/device.ts';
import { place, saveProduct, sell } from '#tests/support/orders.ts';
import { reorderModel } from './models/reorder.ts';
import { testEveryPath, useServer } from './support/replay.ts';
import { expectBusyOnlyIn, leadsTo, NETWORK_FAILURE } from './support/screen-results.ts';

const server = useServer();
const PRICES = /^GET \/api\/products$/;

const answerWith = (fields) => async (world) => {
  await saveProduct(server.owner, world.product, fields);
  await world.services.wire.answer(PRICES);
};

const reports = (state, units, remark) =>
  leadsTo(state, (world, { context }) => {
    expect(context.outcome.remarks).toEqual([expect.stringContaining(remark)]);
    world.units = units;
  });

testEveryPath(reorderModel, {
  async arrange() {
    const product = await sell(server.owner);
    const order = await place(await server.customer(), [{ product, qty: 2 }]);
    const services = createServices(server, { hold: /products/ });
    const cart = createActor(cartMachine, { input: { services, lines: [] } }).start();
    const input = { app: { ...services, actors: { cart } }, articles: order.orderItems };
    return { services, cart, product, input, units: 0, history: ['/'], notices: [] };
  },
  acceptedIn: { 'presses the button': ['idle'], 'closes the report': ['reporting'] },
  moves: {
    'presses the button'(world, event) {
      world.cart.send({ type: 'cart.cleared' });
      world.units = 0;
      world.send(event);
    },
    'all is in stock': answerWith({ countInStock: 9 }),
    'one unit is left': answerWith({ countInStock: 1 }),
    'the product is withdrawn': answerWith({ active: false }),
    'prices do not come': ({ services }) => services.wire.drop(PRICES),
  },
  results: {
    'presses the button': 'checking',
    'all is in stock': leadsTo('idle', (world) => {
      world.units = 2;
      world.history.push('/cart');
      world.notices.push({ tone: 'success', text: expect.stringContaining('2 articles ajoutés') });
    }),
    'one unit is left': reports('reporting.addedWithChanges', 1, '1 sur 2'),
    'the product is withdrawn': reports('reporting.nothingAdded', 0, 'plus en vente'),
    'prices do not come': leadsTo('idle', ({ notices }) => {
      notices.push({ tone: 'error', text: expect.stringMatching(NETWORK_FAILURE) });
    }),
    'closes the report': 'idle',
  },
  always({ services, units, history, notices }, snapshot) {
    expectBusyOnlyIn(snapshot, 'checking');
    expect(countUnits(services.storage.read('cartItems') ?? [])).toBe(units);
    expect([services.navigation.history, services.notices]).toEqual([history, notices]);
  },
});
