import { expect } from 'vitest';
import { createServices } from '#tests/support/device.ts';
import { place, sell } from '#tests/support/orders.ts';
import { deskCallModel } from './models/desk-call.ts';
import { expectState, testEveryPath, useServer } from './support/replay.ts';
import { expectBusyOnlyIn, forEach, leadsTo, NETWORK_FAILURE } from './support/screen-results.ts';

const server = useServer();

const TAPS = Object.keys(deskCallModel.moves).filter((move) => move.startsWith('taps'));
const DIALOGS = { callBack: 'postponing', cancel: 'cancelling' };

const stored = async ({ id }) => (await server.owner.get(`/api/desk/${id}`)).body;

testEveryPath(deskCallModel, {
  async arrange() {
    const product = await sell(server.owner, { countInStock: 100 });
    const services = createServices(server, { hold: /POST/, token: server.owner.token });
    const world = { services, reported: [], colleague: await server.staff({ name: 'Collègue' }) };
    // An order is settled once, so each tap is about a fresh one.
    world.nextOrder = async () => {
      world.id = (await place(await server.customer(), [{ product, qty: 1 }]))._id;
    };
    services.api.use({
      onRequest: ({ request }) => new Request(request.url.replace('next', world.id), request),
    });
    world.input = { app: services, id: 'next', report: (card) => world.reported.push(card) };
    return world;
  },
  acceptedIn: {
    ...forEach(TAPS, ['idle']),
    ...forEach(['types a time', 'chooses a time'], ['postponing']),
    'chooses a reason': ['cancelling'],
    'closes the dialog': ['postponing', 'cancelling'],
  },
  moves: {
    ...forEach(TAPS, async (world, event) => {
      await world.nextOrder();
      world.outcome = event.outcome;
      world.services.notices.length = 0;
      world.send(event);
    }),
    'chooses a time'(world, event) {
      world.at = server.clock.now() + 3_600_000;
      world.send({ ...event, at: world.at });
    },
    'the outcome is recorded': ({ services }) => services.wire.answer(),
    async 'a colleague came first'({ services, colleague, id }) {
      await colleague.post(`/api/desk/${id}/calls`, { outcome: 'confirm' });
      await services.wire.answer();
    },
    'the call does not get through': ({ services }) => services.wire.drop(),
  },
  results: {
    ...forEach(TAPS, ({ outcome }, { value }) =>
      expectState({ value }, DIALOGS[outcome] ?? 'sending'),
    ),
    ...forEach(['chooses a time', 'chooses a reason'], 'sending'),
    'types a time': (_, { context }) => expect(context.typedTime).toBe('2030-01-02T09:00'),
    'closes the dialog': 'idle',
    'the outcome is recorded': leadsTo('idle', async (world) => {
      const card = await stored(world);
      const expected = {
        noAnswer: { isDue: true, calls: [{ outcome: 'noAnswer' }] },
        callBack: { isDue: false, callBackAt: new Date(world.at ?? 0).toISOString() },
        confirm: { order: { status: 'confirmed' } },
        cancel: { order: { status: 'cancelled', history: [{}, { note: 'Client injoignable' }] } },
      };
      expect(card).toMatchObject(expected[world.outcome]);
      expect(world.reported.at(-1)).toEqual(card);
    }),
    'a colleague came first': leadsTo('idle', async (world) => {
      const text = expect.stringContaining('confirmée par Collègue');
      expect(world.services.notices).toEqual([{ tone: 'warning', text }]);
      expect(world.reported.at(-1)).toEqual(await stored(world));
      expect(world.reported.at(-1)).toMatchObject({ order: { status: 'confirmed' }, calls: [] });
    }),
    'the call does not get through'({ outcome, services }, { value, context }) {
      expectState({ value }, DIALOGS[outcome] ?? 'idle');
      expect(context.failure?.message ?? services.notices[0].text).toMatch(NETWORK_FAILURE);
    },
  },
  always: (_, snapshot) => expectBusyOnlyIn(snapshot, 'sending'),
});
