import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { PAGE_SIZE } from '#domain/listing.ts';
import { listingMachine } from '#machines/shop/listing.ts';
import { startApi } from '#tests/support/api.ts';
import { addProduct } from '#tests/support/catalogue.ts';
import { createServices } from '#tests/support/device.ts';

let api;
let app;
let actor;

const names = () => actor.getSnapshot().context.products.map(({ name }) => name);

async function reach(state, outcome = 'answer') {
  await app.wire[outcome]();
  await waitFor(actor, (snapshot) => snapshot.matches(state));
}

beforeAll(async () => {
  api = await startApi();
  const admin = await api.admin();
  for (let count = 0; count < PAGE_SIZE; count++) await addProduct(admin);
  await addProduct(admin, { name: 'Laisse', promotion: 10 });
});
afterAll(() => api.close());

beforeEach(() => {
  app = createServices(api, { hold: /./, location: '/shop' });
  actor = createActor(listingMachine, { input: { app } }).start();
  app.navigation.watch((location) => actor.send({ type: 'location.changed', location }));
});

test('a listing that failed offline loads when the connection returns', async () => {
  await reach('failed', 'drop');
  actor.send({ type: 'connection.restored' });
  await reach({ listed: 'partial' });
  expect(names()).toHaveLength(PAGE_SIZE);
});

test.each(['more.requested', 'connection.restored'])(
  'a page that fails keeps the others, and comes on %s',
  async (type) => {
    await reach({ listed: 'partial' });
    actor.send({ type: 'more.requested' });
    await reach({ listed: 'interrupted' }, 'drop');
    expect(names()).toHaveLength(PAGE_SIZE);
    expect(app.navigation.history).toEqual(['/shop']);

    actor.send({ type });
    actor.send({ type: 'more.requested' });
    await reach({ listed: 'complete' });
    expect(names()).toHaveLength(PAGE_SIZE + 1);
    expect(app.navigation.history).toEqual(['/shop?page=2']);
    expect(app.wire.calls).toHaveLength(3);
  },
);

test('the newest filters win over a page and a listing that are on their way', async () => {
  await reach({ listed: 'partial' });
  actor.send({ type: 'more.requested' });
  app.navigation.go('/search/croquettes');
  app.navigation.go('/shop?promo=1');
  await reach({ listed: 'complete' });
  expect(names()).toEqual(['Laisse']);
  expect(app.navigation.current()).toBe('/shop?promo=1');
});
