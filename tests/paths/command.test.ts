import { expect } from 'vitest';
import { deleteProduct } from '#machines/catalogue/admin/products.ts';
import { addProduct } from '#tests/support/catalogue.ts';
import { createServices } from '#tests/support/device.ts';
import { commandModel } from './models/command.ts';
import { testEveryPath, useServer } from './support/replay.ts';
import { expectBusyOnlyIn, forEach, leadsTo, NETWORK_FAILURE } from './support/screen-results.ts';

const server = useServer();
const statusOf = async (id) => (await server.owner.get(`/api/products/${id}`)).status;

testEveryPath(commandModel, {
  arrange() {
    const services = createServices(server, { hold: /./, token: server.owner.token });
    return { services, input: { app: services }, calls: [], notices: [] };
  },
  acceptedIn: {
    ...forEach(['adds a product', 'deletes a product'], ['idle']),
    ...forEach(['confirms', 'cancels'], ['confirming']),
  },
  moves: {
    async 'deletes a product'(world, event) {
      const product = await addProduct(server.owner);
      const doomed = { id: product._id, reloads: 0 };
      world.doomed = doomed;
      world.send({ ...event, command: deleteProduct(product, () => void doomed.reloads++) });
    },
    'the server agrees': ({ services }) => services.wire.answer(),
    async 'the call does not get through'({ services, calls, doomed }) {
      await services.wire.drop();
      if (!doomed) return;
      calls.push(`GET /api/products/${doomed.id}`);
      await services.wire.answer();
    },
  },
  results: {
    'adds a product': leadsTo('running', (world) => {
      world.doomed = undefined;
      world.calls.push('POST /api/products');
    }),
    'deletes a product': 'confirming',
    confirms: leadsTo('running', ({ calls, doomed }) => {
      calls.push(`DELETE /api/products/${doomed.id}`);
    }),
    cancels: 'idle',
    'the server agrees': leadsTo('idle', async ({ services, doomed, notices }) => {
      if (doomed) {
        doomed.isGone = true;
        notices.push({ tone: 'success', text: expect.stringContaining('supprimé') });
      } else {
        const [, id] = /^\/admin\/product\/(.+)\/edit$/.exec(services.navigation.current());
        expect(await statusOf(id)).toBe(200);
      }
    }),
    'the call does not get through': leadsTo('idle', ({ notices }) => {
      notices.push({ tone: 'error', text: expect.stringMatching(NETWORK_FAILURE) });
    }),
  },
  async always({ services, calls, notices, doomed }, snapshot) {
    expectBusyOnlyIn(snapshot, 'running');
    await expect.poll(services.wire.namesOfCalls, { interval: 1 }).toEqual(calls);
    expect(services.notices).toEqual(notices);
    if (!doomed) return;
    expect([await statusOf(doomed.id), doomed.reloads]).toEqual(
      doomed.isGone ? [404, 1] : [200, 0],
    );
  },
});
