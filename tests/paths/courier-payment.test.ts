import { expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { courierPaymentMachine } from '#machines/books/courier-payment.ts';
import { createServices } from '#tests/support/device.ts';
import { accepted, openBooks } from '#tests/support/money.ts';
import { courierPaymentModel } from './models/courier-payment.ts';
import { expectState, testEveryPath, useServer } from './support/replay.ts';
import {
  expectBusyOnlyIn,
  forEach,
  leadsTo,
  NETWORK_FAILURE,
  stays,
} from './support/screen-results.ts';

const server = useServer();
let couriers = 0;

/** A courier of its own, with one parcel of 50 dt on the road. */
async function arrange() {
  await accepted(server.owner.put('/api/settings', { taxRate: 0, shippingFee: 0 }));
  const books = await openBooks(server.owner, 50);
  const courier = `Rapide ${(couriers += 1)}`;
  const order = await books.parcel(courier);
  const services = createServices(server, {
    hold: /\/api\/money(?:\/payments)?$/,
    token: server.owner.token,
  });
  const input = { app: services, courier };
  return { books, courier, order, services, input, isTicked: false, fee: 0 };
}

const booksOf = async ({ books, courier }) =>
  (await books.read('')).couriers.find(({ name }) => name === courier).books;
const gapOf = ({ fee, received }) => 50 - fee - received;
const ticks = (world, event) => world.send({ ...event, numbers: [world.order.number] });
const notes = (facts) => stays((world) => void Object.assign(world, facts));
const showsFailure = (_, { context }) => expect(context.failure.message).toMatch(NETWORK_FAILURE);

testEveryPath(courierPaymentModel, {
  arrange,
  acceptedIn: {
    ...forEach(['tries again', 'finds the network again'], ['unavailable']),
    ...forEach(
      ['ticks the parcel', 'gives it a fee of 7', 'has received 43', 'submits'],
      ['ticking'],
    ),
    ...forEach(['accepts the gap', 'goes back to the parcels'], ['confirmingGap']),
  },
  moves: {
    ...forEach(['the parcels arrive', 'the payment is recorded'], ({ services }) =>
      services.wire.answer(),
    ),
    'the parcels do not come': ({ services }) => services.wire.drop(),
    async 'the call does not get through'({ services }) {
      await services.wire.drop();
      await services.wire.drop();
    },
    async 'the parcel has changed'({ books, courier, order, services }) {
      const correct = (body) => accepted(books.admin.put(`/api/orders/${order._id}/parcel`, body));
      await correct({ courier: 'Un autre' });
      await services.wire.answer(/payments/);
      await correct({ courier });
    },
    ...forEach(['ticks the parcel', 'unticks it'], ticks),
    'gives it a fee of 7': (world, event) => world.send({ ...event, number: world.order.number }),
  },
  results: {
    'the parcels arrive': leadsTo('ticking', ({ order }, { context }) => {
      expect(context.parcels).toMatchObject([{ order: { _id: order._id }, amount: 50 }]);
    }),
    'the parcels do not come': leadsTo('unavailable', showsFailure),
    ...forEach(['tries again', 'finds the network again'], 'loading'),
    'ticks the parcel': notes({ isTicked: true }),
    'unticks it': notes({ isTicked: false }),
    'gives it a fee of 7': notes({ fee: 7 }),
    'has received 43': notes({ received: 43 }),
    'has received 50': notes({ received: 50 }),
    submits(world, snapshot) {
      const faults = [
        ...(world.isTicked ? [] : ['ticked']),
        ...(world.received ? [] : ['received']),
      ];
      if (faults.length > 0) expect(Object.keys(snapshot.context.errors)).toEqual(faults);
      const next = gapOf(world) === 0 ? 'recording' : 'confirmingGap';
      expectState(snapshot, faults.length > 0 ? 'ticking' : next);
    },
    'accepts the gap': 'recording',
    'goes back to the parcels': 'ticking',
    'the call does not get through': leadsTo('ticking', showsFailure),
    'the parcel has changed': leadsTo('loading', ({ services }) => {
      expect(services.notices.splice(0)).toMatchObject([{ tone: 'warning' }]);
    }),
    'the payment is recorded': leadsTo('recorded', async (world) => {
      const { services, fee, received } = world;
      expect(await booksOf(world)).toMatchObject({
        owed: gapOf(world),
        allTime: { fee, received },
      });
      expect(services.notices).toMatchObject([
        { tone: gapOf(world) === 0 ? 'success' : 'warning' },
      ]);
      expect(services.navigation.current()).toBe('/admin/money');
    }),
  },
  async always({ books, order }, snapshot) {
    expectBusyOnlyIn(snapshot, 'loading', 'recording');
    expect(await books.statusOf(order)).toBe(
      snapshot.matches('recorded') ? 'delivered' : 'shipped',
    );
  },
});

test('a payment whose answer is lost is recorded once, and said to be', async () => {
  const world = await arrange();
  const { wire } = world.services;
  const actor = createActor(courierPaymentMachine, { input: world.input }).start();
  const reaches = (state) => waitFor(actor, (snapshot) => snapshot.matches(state));
  await wire.answer();
  await reaches('ticking');
  actor.send({ type: 'parcels.ticked', numbers: [world.order.number], isTicked: true });
  actor.send({ type: 'field.changed', name: 'received', value: '50' });
  actor.send({ type: 'payment.submitted' });
  await wire.loseAnswer();
  await wire.answer();
  await reaches('recorded');
  expect(await booksOf(world)).toMatchObject({ flags: { count: 0 }, allTime: { received: 50 } });
});
