import { expect } from 'vitest';
import { createServices } from '#tests/support/device.ts';
import { moveOrder, place, sell } from '#tests/support/orders.ts';
import { CONFLICT, orderActionsModel } from './models/order-actions.ts';
import { expectState, testEveryPath, useServer } from './support/replay.ts';
import { forEach, leadsTo, stays } from './support/screen-results.ts';

const server = useServer();

const SEND = /^POST .*\/events$/;
const REREAD = /^GET \/api\/orders\/\w+$/;

const stored = async ({ id }) => (await server.owner.get(`/api/orders/${id}`)).body;

const end = (how, outcome) => async (world) => {
  await world.services.wire[how](SEND);
  world.outcome = outcome;
  if (outcome === 'applied') world.applied += 1;
};

function expectOutcome(world, snapshot, { context: { draft } }) {
  const isRetried = ['dropped', 'unknown'].includes(world.outcome) && draft.type === 'ship';
  expectState(snapshot, isRetried ? 'asking' : 'idle');
  expect(snapshot.context.draft).toMatchObject(draft);
  const code = { dropped: 'network', unknown: 'outcome_unknown', overtaken: 'outdated_version' }[
    world.outcome
  ];
  expect(snapshot.context.failure?.code).toBe(code);
}

testEveryPath(orderActionsModel, {
  async arrange() {
    const { owner } = server;
    const { _id: id } = await place(owner, [{ product: await sell(owner), qty: 1 }]);
    const services = createServices(server, { hold: /./, token: owner.token });
    return { services, id, applied: 0, input: { app: services, order: await stored({ id }) } };
  },
  moves: {
    async 'confirms from another panel'(world) {
      const order = await moveOrder(server.owner, world.id, 'confirm');
      world.send({ type: 'order.changed', order });
      // An answer that was overtaken on its way must not bring the page back.
      world.send({ type: 'order.changed', order: world.input.order });
    },
    async 'is refused the completion'(world) {
      await moveOrder(server.owner, world.id, 'cancel');
      world.outcome = 'overtaken';
      world.send({ type: 'completion.refused', error: CONFLICT });
    },
    'the event is applied': end('answer', 'applied'),
    'the event does not get through': end('drop', 'dropped'),
    'the answer is lost': end('loseAnswer', 'applied'),
    async 'a colleague has cancelled'(world) {
      await moveOrder(server.owner, world.id, 'cancel');
      await end('answer', 'overtaken')(world);
    },
    'the order is read again': ({ services }) => services.wire.answer(REREAD),
    'the order cannot be read'(world) {
      world.outcome = 'unknown';
      return world.services.wire.drop(REREAD);
    },
  },
  acceptedIn: {
    'names a courier': ['asking'],
    'validates the dialog': ['asking'],
    'closes the dialog': ['asking'],
  },
  results: {
    'chooses to confirm': (_, { value }, { context }) =>
      expectState({ value }, context.order.status === 'new' ? 'sending' : 'idle'),
    'chooses to ship': (_, { value }, { context }) =>
      expectState({ value }, context.order.status === 'confirmed' ? 'asking' : 'idle'),
    'names a courier': (_, { context }) =>
      expect(context.draft).toMatchObject({ type: 'ship', courier: 'Rapide Poste' }),
    'validates the dialog': 'sending',
    'is refused the completion': 'checking',
    'closes the dialog': leadsTo('idle', (_, { context }) =>
      expect(context.failure).toBeUndefined(),
    ),
    'confirms from another panel': stays(),
    ...forEach(
      ['the event does not get through', 'the answer is lost', 'a colleague has cancelled'],
      'checking',
    ),
    'the event is applied': expectOutcome,
    'the order is read again': expectOutcome,
    'the order cannot be read': expectOutcome,
  },
  states: {
    async sending({ services: { wire } }, { context }) {
      await wire.untilHeld(SEND);
      expect(wire.calls.at(-1).body).toEqual({ ...context.draft, version: context.order.version });
    },
    async idle(world, { context }) {
      expect(context.order).toEqual(await stored(world));
      const tones = world.services.notices.map(({ tone }) => tone);
      expect(tones).toEqual(Array(world.applied).fill('success'));
    },
  },
});
