import { expect } from 'vitest';
import { totalsOfDraft } from '#domain/orders/draft.ts';
import { toDinars } from '#domain/shared/money.ts';
import { createServices } from '#tests/support/device.ts';
import { CALLER, correct, enter, sendEvent } from '#tests/support/order-edits.ts';
import { saveProduct, sell } from '#tests/support/orders.ts';
import { orderCorrectionModel } from './models/order-correction.ts';
import { expectState, testEveryPath, useServer } from './support/replay.ts';
import { expectBusyOnlyIn, forEach, leadsTo, NETWORK_FAILURE } from './support/screen-results.ts';

const server = useServer();

const stored = async ({ id }) => (await server.owner.get(`/api/orders/${id}`)).body;
const answer = ({ services }) => services.wire.answer();
const typed = (changes) => leadsTo('editing.typing', (world) => void Object.assign(world, changes));
const refusedWith = (state, pattern) =>
  leadsTo(state, (_, { context }) => expect(context.failure.message).toMatch(pattern));

const after = (type) => async (world) => {
  await sendEvent(server.owner, { _id: world.id }, type);
  await answer(world);
};

testEveryPath(orderCorrectionModel, {
  async arrange() {
    const product = await sell(server.owner);
    const { _id: id } = await enter(server.owner, [{ product, qty: 1 }], { status: 'confirmed' });
    const { body: basis } = await server.owner.get(`/api/orders/${id}/correction`);
    const services = createServices(server, { token: server.owner.token, hold: /PUT/ });
    const input = { app: services, basis };
    return { services, input, id, product, qty: 1, street: CALLER.address, city: CALLER.city };
  },
  moves: {
    'it is saved': answer,
    'the network drops it': ({ services }) => services.wire.drop(),
    async 'the stock has run out'(world) {
      await saveProduct(server.owner, world.product, { countInStock: 1 });
      await answer(world);
      await saveProduct(server.owner, world.product);
    },
    async 'a colleague has changed the town'(world) {
      world.city += ' Nord';
      await correct(server.owner, await stored(world), { address: { city: world.city } });
      await answer(world);
    },
    'it has been shipped': after('ship'),
    'it has been cancelled': after('cancel'),
  },
  acceptedIn: forEach(
    ['asks for three', 'empties the street', 'types another street', 'saves'],
    ['editing'],
  ),
  results: {
    'asks for three': typed({ qty: 3 }),
    'empties the street': typed({ street: '' }),
    'types another street': typed({ street: '9 avenue de la Mer' }),
    saves({ street }, snapshot, before) {
      expectState(snapshot, street === '' ? before.value : 'saving');
      expect('shippingAddress.address' in snapshot.context.errors).toBe(street === '');
    },
    'it is saved': leadsTo('saved', async (world, { context }) => {
      expect(await stored(world)).toMatchObject({
        shippingAddress: { address: world.street, city: world.city },
        orderItems: [{ qty: world.qty }],
        totalPrice: toDinars(totalsOfDraft(context.draft).total),
      });
      expect(world.services.notices).toMatchObject([{ tone: 'success' }]);
    }),
    'the network drops it': refusedWith('editing.typing', NETWORK_FAILURE),
    'the stock has run out': refusedWith('editing.typing', /Stock insuffisant pour « Croquettes »/),
    'a colleague has changed the town': refusedWith('editing.outdated', /entre-temps/),
    'it has been shipped': refusedWith('closed', /expédiée/),
    'it has been cancelled': refusedWith('closed', /annulée/),
  },
  always({ street, city, qty }, snapshot) {
    expectBusyOnlyIn(snapshot, 'saving');
    expect(snapshot.context.draft).toMatchObject({
      address: { address: street, city },
      lines: [{ qty }],
    });
  },
});
