import { expect } from 'vitest';
import { place, sell, stockOf } from '#tests/support/orders.ts';
import { orderLifecycleModel } from './models/order-lifecycle.ts';
import { testEveryPath, useServer } from './support/replay.ts';

const server = useServer();

const STATUS_AFTER = { place: 'new', pay: 'paid', deliver: 'delivered' };

const call = (client, { id }, step) => client.put(`/api/orders/${id}/${step}`);
const read = async ({ id }) => (await server.owner.get(`/api/orders/${id}`)).body;

/** The server holds the order. The actor follows, and must agree with it at every step. */
async function record(world, event) {
  expect((await call(world.customer, world, event.type)).status).toBe(403);
  expect((await call(server.owner, world, event.type)).status).toBe(200);
  world.steps.push(event.type);
  world.send(event);
}

testEveryPath(orderLifecycleModel, {
  async arrange() {
    const [customer, product] = [await server.customer(), await sell(server.owner)];
    const { _id: id } = await place(customer, [{ product, qty: 2 }]);
    return { customer, product, id, steps: ['place'] };
  },
  moves: { 'is paid': record, 'is delivered': record },
  acceptedIn: { 'is paid': ['new'], 'is delivered': ['paid'] },
  async always(world, { value }) {
    const { steps } = world;
    const order = await read(world);
    const status = STATUS_AFTER[steps.at(-1)];
    expect(value).toBe(status);
    expect(order).toMatchObject({
      status,
      isPaid: steps.includes('pay'),
      isDelivered: steps.includes('deliver'),
      history: steps.map((type) => ({ type })),
    });
    expect(await stockOf(server.owner, world.product)).toBe(8);

    // Repeating a step succeeds, and keeps its first date.
    for (const step of steps.slice(1)) {
      expect((await call(server.owner, world, step)).status).toBe(200);
    }
    expect(await read(world)).toEqual(order);
  },
  states: {
    new: async (world) => expect((await call(server.owner, world, 'deliver')).status).toBe(409),
    delivered: (_, { status }) => expect(status).toBe('done'),
  },
});
