import { expect } from 'vitest';
import { createActor } from 'xstate';
import { countUnits } from '#domain/cart.ts';
import { cartMachine } from '#machines/cart.ts';
import { createServices } from '#tests/support/device.ts';
import { place, saveProduct, sell } from '#tests/support/orders.ts';
import { reorderModel } from './models/reorder.ts';
import { testEveryPath, useServer } from './support/replay.ts';

const server = useServer();
const PRICES = /^GET \/api\/products$/;

const answerWith = (fields, added) => async (world) => {
  await saveProduct(server.owner, world.product, fields);
  await world.services.wire.answer(PRICES);
  world.units += added;
  world.opensCart ||= added === 2;
};

testEveryPath(reorderModel, {
  async arrange() {
    const product = await sell(server.owner);
    const order = await place(await server.customer(), [{ product, qty: 2 }]);
    const services = createServices(server, { hold: /products/ });
    const cart = createActor(cartMachine, { input: { services, lines: [] } }).start();
    const input = { app: { ...services, actors: { cart } }, articles: order.orderItems };
    return { services, product, input, units: 0, opensCart: false };
  },
  moves: {
    'all is in stock': answerWith({ countInStock: 9 }, 2),
    'one unit is left': answerWith({ countInStock: 1 }, 1),
    'the product is withdrawn': answerWith({ active: false }, 0),
    async 'prices do not come'(world) {
      await world.services.wire.drop(PRICES);
      world.hasFailed = true;
    },
  },
  always({ services, units, opensCart, hasFailed = false }) {
    expect(countUnits(services.storage.read('cartItems') ?? [])).toBe(units);
    expect(services.navigation.current()).toBe(opensCart ? '/cart' : '/');
    expect(services.notices.some(({ tone }) => tone === 'error')).toBe(hasFailed);
  },
  states: {
    'reporting.addedWithChanges': (_, { context }) =>
      expect(context.outcome.remarks).toEqual([expect.stringContaining('1 sur 2')]),
    'reporting.nothingAdded': (_, { context }) =>
      expect(context.outcome.remarks).toEqual([expect.stringContaining('plus en vente')]),
  },
});
