import { expect } from 'vitest';
import { createServices } from '#tests/support/device.ts';
import { place, sell } from '#tests/support/orders.ts';
import { orderSelectionModel } from './models/order-selection.ts';
import { expectState, testEveryPath, useServer } from './support/replay.ts';
import {
  expectBusyOnlyIn,
  forEach,
  leadsTo,
  NETWORK_FAILURE,
  stays,
} from './support/screen-results.ts';

const server = useServer();

const CHOICES = ['chooses to confirm', 'chooses to ship', 'chooses to finish'];
const AFTER = {
  confirm: { new: 'confirmed' },
  ship: { confirmed: 'shipped' },
  finish: { new: 'delivered', confirmed: 'delivered', shipped: 'delivered' },
};

const withRealOrders = ({ orders, send }, event) =>
  send({ ...event, orders: event.orders.map(({ _id }) => orders[_id]) });
const idsIn = ({ context }) => context.ticked.map(({ _id }) => _id);

testEveryPath(orderSelectionModel, {
  async arrange() {
    const { owner } = server;
    const [customer, product] = [await server.customer(), await sell(owner)];
    const order = () => place(customer, [{ product, qty: 1 }]);
    const orders = { live: await order(), cancelled: await order(), third: await order() };
    await owner.post(`/api/orders/${orders.cancelled._id}/events`, { type: 'cancel' });
    const services = createServices(server, { hold: /POST/, token: owner.token });
    const world = { services, orders, status: 'new', refreshes: 0, courier: '' };
    world.input = { app: services, capacity: 2, refresh: () => (world.refreshes += 1) };
    return world;
  },
  acceptedIn: {
    ...forEach(['ticks two orders', 'unticks all'], ['ticking']),
    ...forEach(['types a courier', 'goes ahead'], ['preparing']),
    'unticks the failures': ['reporting'],
    'closes the dialog': ['preparing', 'reporting'],
  },
  moves: {
    ...forEach(['ticks two orders', 'ticks too many', 'unticks all'], withRealOrders),
    ...forEach(['types a tracking number', 'scans it twice'], ({ orders, send }, event) =>
      send({ ...event, id: orders[event.id]._id, text: `R-${orders.live.number}` }),
    ),
    'the results arrive': ({ services }) => services.wire.answer(),
    'the call does not get through': ({ services }) => services.wire.drop(),
    'unticks the failures'(world, event) {
      world.send(event);
      world.kept = idsIn(world.actor.getSnapshot());
      // In the model the first order always succeeds, and so stays ticked.
      world.send({ type: 'orders.ticked', orders: [world.orders.live] });
    },
  },
  results: {
    'ticks two orders': ({ orders }, snapshot) =>
      expect(idsIn(snapshot)).toEqual([orders.live._id, orders.cancelled._id]),
    'ticks too many'({ services }, snapshot, before) {
      expect(idsIn(snapshot)).toEqual(idsIn(before));
      const text = expect.stringContaining('2 commandes');
      expect(services.notices.pop()).toEqual({ tone: 'warning', text });
    },
    'unticks all': (_, snapshot) => expect(idsIn(snapshot)).toEqual([]),
    ...forEach(CHOICES, (_, snapshot) =>
      expectState(snapshot, idsIn(snapshot).length > 0 ? 'preparing' : 'ticking'),
    ),
    'types a courier': (world) => void (world.courier = 'Rapide'),
    'types a tracking number': ({ orders }, { context }) =>
      expect(context.ticked[0].trackingNumber).toBe(`R-${orders.live.number}`),
    'scans it twice': stays(),
    'goes ahead'(world, { value, context: { action, ticked } }) {
      const typed = ticked.filter(({ trackingNumber }) => trackingNumber);
      expectState({ value }, action === 'ship' && typed.length === 2 ? 'preparing' : 'moving');
      world.refreshes = 0;
    },
    'the results arrive': leadsTo('reporting', (world, { context }, before) => {
      // Ticked again from the list as it first was, an order that has moved is refused as outdated.
      const isFresh = before.context.ticked[0].status === world.status;
      const status = isFresh ? AFTER[context.action][world.status] : undefined;
      Object.assign(world, { status: status ?? world.status, succeeded: status !== undefined });
      const [live, ...others] = context.results;
      expect(live).toMatchObject({ ok: world.succeeded, status: world.status });
      expect(others.filter(({ ok }) => ok)).toEqual([]);
      expect([context.ticked[0].status, world.refreshes]).toEqual([world.status, 1]);
      const { courier } = world.services.wire.calls.at(-1).body;
      expect(courier).toBe(context.action === 'ship' ? world.courier : undefined);
    }),
    'the call does not get through': leadsTo('preparing', (world, { context }, before) => {
      expect(context.failure.message).toMatch(NETWORK_FAILURE);
      expect([context.ticked, world.refreshes]).toEqual([before.context.ticked, 1]);
    }),
    'unticks the failures': leadsTo('ticking', ({ kept, succeeded, orders }) =>
      expect(kept).toEqual(succeeded ? [orders.live._id] : []),
    ),
    'closes the dialog': leadsTo('ticking', (_, snapshot, before) =>
      expect(idsIn(snapshot)).toEqual(idsIn(before)),
    ),
  },
  async always({ orders, status }, snapshot) {
    expectBusyOnlyIn(snapshot, 'moving');
    expect((await server.owner.get(`/api/orders/${orders.live._id}`)).body.status).toBe(status);
  },
});
