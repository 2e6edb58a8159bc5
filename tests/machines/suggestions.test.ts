import { beforeEach, expect, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { TYPING_PAUSE_MS } from '#machines/shop/suggestions-setup.ts';
import { suggestionsMachine } from '#machines/shop/suggestions.ts';
import { useApi } from '#tests/support/api.ts';
import { addProducts } from '#tests/support/catalogue.ts';
import { createServices } from '#tests/support/device.ts';

const api = useApi();
let app;
let actor;
let products;

const context = () => actor.getSnapshot().context;
const names = () => context().found.rows.map(({ name }) => name);
const move = (step) => actor.send({ type: 'highlight.moved', step });

function type(text, pause = TYPING_PAUSE_MS) {
  actor.send({ type: 'text.typed', text });
  app.clock.increment(pause);
}

async function answer() {
  await app.wire.answer();
  await waitFor(actor, (snapshot) => snapshot.matches({ open: 'answered' }));
}

beforeEach(async () => {
  products = await addProducts(await api.admin(), { Collier: {}, Coussin: {}, Laisse: {} });
  app = createServices(api, { hold: /./ });
  actor = createActor(suggestionsMachine, { input: { app }, clock: app.clock }).start();
});

test('only a pause after two letters asks, and the newest request wins', async () => {
  type('c');
  type('co', TYPING_PAUSE_MS - 1);
  type('col', TYPING_PAUSE_MS - 1);
  type('coll');
  type('lai');
  await answer();
  expect(app.wire.calls.map(({ url }) => url.searchParams.get('keyword'))).toEqual(['coll', 'lai']);
  expect(names()).toEqual(['Laisse']);
});

test('a failure is silent, and Enter still searches', async () => {
  type('collier');
  await app.wire.drop();
  await waitFor(actor, (snapshot) => snapshot.matches('closed'));
  expect(app.notices).toEqual([]);
  actor.send({ type: 'search.submitted' });
  expect(app.navigation.current()).toBe('/search/collier');
});

test('the arrows go round the products, all the results, then the field', async () => {
  type('co');
  await answer();
  const visited = [1, 1, 1, 1, -1].map((step) => {
    move(step);
    return context().highlighted;
  });
  expect(visited).toEqual([0, 1, 2, undefined, 2]);
  actor.send({ type: 'search.submitted' });
  expect(app.navigation.current()).toBe('/search/co');
});

test('the highlight stays on its product when a late answer changes the list', async () => {
  type('co');
  await answer();
  type('col');
  expect(names()).toEqual(['Coussin', 'Collier']);
  move(1);
  move(1);
  await answer();
  expect(context().highlighted).toBe(0);
  actor.send({ type: 'search.submitted' });
  expect(app.navigation.current()).toBe(`/product/${products.Collier._id}`);
});

test('the field follows the keyword of the address, and keeps a draft through a new sort', () => {
  actor.send({ type: 'location.changed', location: '/search/laisse' });
  expect(context().text).toBe('laisse');
  type('laisse rouge', 0);
  actor.send({ type: 'location.changed', location: '/search/laisse?filter=date' });
  expect(context().text).toBe('laisse rouge');
});
