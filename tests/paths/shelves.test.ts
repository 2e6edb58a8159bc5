import { expect, onTestFinished, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { createApp } from '#machines/app.ts';
import { shelvesMachine } from '#machines/stock/shelves/shelves.ts';
import { createPorts, createServices } from '#tests/support/device.ts';
import { sell, stockOf } from '#tests/support/orders.ts';
import { countModel, newListModel, sentList, sentListModel } from './models/shelves.ts';
import { elapse, expectState, testEveryPath, useServer } from './support/replay.ts';
import {
  expectBusyOnlyIn,
  forEach,
  leadsTo,
  NETWORK_FAILURE,
  stays,
} from './support/screen-results.ts';

const server = useServer();
const LOOKUP = /articles/;
const RECORD = /POST/;
let skus = 0;

async function newArticle(fields) {
  const code = `REF-${(skus += 1)}`;
  return { code, product: await sell(server.owner, { sizesSkus: [code], ...fields }) };
}

/** The world keeps its own tally: `waiting` scans, `listed` units, and the `stock`. */
async function arrange(task = 'delivery') {
  const services = createServices(server, { hold: /stock/, token: server.owner.token });
  const tally = { waiting: 0, listed: 0, stock: 10, note: '' };
  return { ...(await newArticle()), ...tally, services, input: { app: services, task } };
}

const notes = (change) => (world) => void Object.assign(world, change(world));
const emptied = notes(() => ({ waiting: 0, listed: 0, note: '' }));
const setStock = ({ product }, stock) =>
  server.owner.put(`/api/products/${product}/article`, { stock });
const receive = ({ product }, qty) =>
  server.owner.post('/api/stock/deliveries', { lines: [{ product, qty }] });
const showsFailure = (_, { context }) => expect(context.failure.message).toMatch(NETWORK_FAILURE);
const looksUpWhatWaits = ({ waiting }, snapshot) =>
  expectState(snapshot, waiting > 0 ? 'listing.lookingUp' : 'listing.ready');

const driver = {
  arrange: () => arrange(),
  acceptedIn: {
    'tries again': ['listing.stalled', 'elsewhere'],
    'finds the network again': ['listing.stalled', 'unanswered'],
    submits: ['listing', 'unanswered'],
    ...forEach(['writes a note', 'empties the list'], ['listing']),
  },
  moves: {
    scans: (world, event) => world.send({ ...event, code: world.code }),
    'the article is found': ({ services }) => services.wire.answer(LOOKUP),
    'the lookup does not get through': ({ services }) => services.wire.drop(LOOKUP),
    'three seconds pass': elapse(3000),
    'the list is recorded': ({ services }) => services.wire.answer(RECORD),
    'the list does not get through': ({ services }) => services.wire.drop(RECORD),
    async 'the list is refused'(world) {
      await setStock(world, 1_000_000);
      await world.services.wire.answer(RECORD);
      await setStock(world, world.stock);
    },
    async 'another tab empties the list'({ services, send, actor }, event) {
      const wasSending = actor.getSnapshot().matches('sending');
      services.storage.remove('stockDelivery');
      send(event);
      if (wasSending) await services.wire.drop(RECORD);
    },
  },
  results: {
    types: stays((_, { context }) => expect(context.text).toBe('cro')),
    scans(world, snapshot, before) {
      world.waiting += 1;
      const wasAtRest = before.matches('listing.ready') || before.matches('elsewhere');
      expectState(snapshot, wasAtRest ? 'listing.lookingUp' : before.value);
      expect(snapshot.context.text).toBe('');
    },
    'the article is found'(world, snapshot) {
      world.waiting -= 1;
      world.listed += 1;
      looksUpWhatWaits(world, snapshot);
      expect(snapshot.context).toMatchObject({ scanned: `${world.product}/`, failure: undefined });
    },
    'the lookup does not get through': leadsTo('listing.stalled', showsFailure),
    ...forEach(['three seconds pass', 'finds the network again'], (_, snapshot, before) =>
      expectState(snapshot, before.matches('unanswered') ? 'sending' : 'listing.lookingUp'),
    ),
    'tries again': looksUpWhatWaits,
    'writes a note': stays(notes(() => ({ note: 'BL 12' }))),
    'empties the list': leadsTo('listing.ready', emptied),
    'another tab empties the list': leadsTo('elsewhere', emptied),
    submits({ listed, waiting }, snapshot, before) {
      if (before.matches('unanswered') || (listed > 0 && waiting === 0)) {
        expectState(snapshot, 'sending');
        expect(snapshot.context.errors).toEqual({});
      } else {
        expect(snapshot.context.errors.list).toMatch(waiting > 0 ? /attendent/ : /au moins un/);
        expect(snapshot.context.refusals).toBe(before.context.refusals + 1);
      }
    },
    'the list is recorded': leadsTo('listing', (world, { value, context }) => {
      looksUpWhatWaits(world, { value });
      const { stock, listed } = world;
      expect(context.report.lines).toMatchObject([{ before: stock, after: stock + listed }]);
      Object.assign(world, { stock: stock + listed, listed: 0, note: '' });
    }),
    'the list is refused': leadsTo('listing', (world, { value, context }, before) => {
      looksUpWhatWaits(world, { value });
      expect(context.errors[`${world.product}/`]).toMatch(/dépasserait/);
      expect(context.refusals).toBe(before.context.refusals + 1);
    }),
    'the list does not get through': leadsTo('unanswered', showsFailure),
    'closes the report': stays((_, { context }) => expect(context.report).toBeUndefined()),
  },
  async always({ services, product, waiting, listed, stock, note }, snapshot) {
    const { list } = snapshot.context;
    const isSent = snapshot.matches('sending') || snapshot.matches('unanswered');
    expectBusyOnlyIn(snapshot, 'sending');
    expect(snapshot.hasTag('locked')).toBe(!snapshot.matches('listing'));
    expect(list.key !== undefined).toBe(isSent);
    expect(list.scans).toHaveLength(waiting);
    expect(list).toMatchObject({ note, lines: listed > 0 ? [{ qty: String(listed) }] : [] });
    expect(
      services.storage.read('stockDelivery') ?? { lines: [], scans: [], doubts: [], note: '' },
    ).toEqual(list);
    expect(await stockOf(server.owner, product)).toBe(stock);
  },
};

testEveryPath(newListModel, driver);
testEveryPath(sentListModel, {
  ...driver,
  async arrange() {
    const world = await arrange();
    const { body } = await server.owner.get(`/api/stock/articles?code=${world.code}`);
    world.services.storage.write('stockDelivery', sentList(body[0]));
    return { ...world, listed: 2 };
  },
});

testEveryPath(countModel, {
  async arrange() {
    const world = await arrange('count');
    const { body } = await server.owner.get(`/api/stock/articles?code=${world.code}`);
    world.services.storage.write('stockCount', { lines: [{ article: body[0], qty: '1' }] });
    await receive(world, 20);
    return world;
  },
  moves: {
    'types 8': (world, { type, edit }) =>
      world.send({ type, edit: { ...edit, shelf: `${world.product}/` } }),
    'the shelf is read again': ({ services }) => services.wire.answer(LOOKUP),
    'the shelf is not read again': ({ services }) => services.wire.drop(LOOKUP),
  },
  results: {
    'types 8': 'listing.rereading',
    submits: (_, snapshot, before) =>
      expectState(snapshot, before.matches('listing.rereading') ? 'listing.rereading' : 'sending'),
    'the shelf is read again'(world, snapshot, before) {
      world.stock = 30;
      expectState(snapshot, before.context.isSubmitted ? 'sending' : 'listing.ready');
    },
    'the shelf is not read again': (_, snapshot, before) =>
      expectState(snapshot, before.context.isSubmitted ? 'sending' : 'listing.ready'),
  },
  always: ({ stock }, { context }) => expect(context.list.lines[0].article.stock).toBe(stock),
});

function open({ input }) {
  const actor = createActor(shelvesMachine, { input, clock: input.app.clock }).start();
  onTestFinished(() => actor.stop());
  const reaches = (state) => waitFor(actor, (snapshot) => snapshot.matches(state));
  return {
    ...{ actor, reaches, send: actor.send, context: () => actor.getSnapshot().context },
    async scan(...codes) {
      for (const code of codes) actor.send({ type: 'code.scanned', code });
      const waiting = actor.getSnapshot().context.list.scans.length;
      for (let left = waiting; left > 0; left -= 1) await input.app.wire.answer(LOOKUP);
      await reaches('listing.ready');
    },
  };
}

test('scans keep their order through an outage and a reload', async () => {
  const world = await arrange();
  const other = await newArticle({ name: 'Laisse' });
  const first = open(world);
  for (const code of [world.code, '', other.code, '6190000000001', world.code]) {
    first.send({ type: 'code.scanned', code });
  }
  await world.services.wire.drop();
  await first.reaches('listing.stalled');
  first.actor.stop();

  const second = open(world);
  await second.scan();
  expect(second.context().list).toMatchObject({
    lines: [
      { article: { name: 'Croquettes' }, qty: '2' },
      { article: { name: 'Laisse' }, qty: '1' },
    ],
    doubts: [{ code: '6190000000001', times: 1, total: 0 }],
  });
});

test('a shared barcode asks, and the answer takes all its scans', async () => {
  const world = await arrange();
  const code = '6190000000018';
  for (const name of ['Rouge', 'Bleu']) await newArticle({ name, sizesBarcodes: [code] });
  const screen = open(world);
  await screen.scan(code, world.code, code);
  const [{ articles }] = screen.context().list.doubts;
  screen.send({ type: 'list.edited', edit: { kind: 'choose', code, article: articles[1] } });
  expect(screen.context().list).toMatchObject({
    lines: [{ article: { name: 'Bleu' }, qty: '2' }, { qty: '1' }],
    doubts: [],
  });
});

test('a delivery whose answer is lost is recorded once, past a reload and a lapsed session', async () => {
  const world = await arrange();
  const { services } = world;
  const first = open(world);
  await first.scan(world.code);
  first.send({ type: 'list.submitted' });
  await services.wire.loseAnswer();
  first.actor.stop();

  const second = open(world);
  for (const [token, state] of [
    ['lapsed', 'unanswered'],
    [server.owner.token, 'listing'],
  ]) {
    services.token = token;
    second.send({ type: 'list.submitted' });
    await services.wire.answer();
    await second.reaches(state);
  }
  expect(second.context().report.lines).toMatchObject([{ before: 10, after: 11 }]);
  expect(await stockOf(server.owner, world.product)).toBe(11);
});

test.each([
  [['scan', 'receive', 'scan', 50], 50],
  [['scan', 'receive', 50], 50],
  [['scan', 29, 'receive'], 49],
  [['scan', 'receive', 'scan'], 2],
])(
  'a count of a stock of 30 is of the shelf at its last scan or typing: %j',
  async (steps, stock) => {
    const world = await arrange('count');
    await setStock(world, 30);
    const screen = open(world);
    for (const step of steps) {
      if (step === 'scan') await screen.scan(world.code);
      else if (step === 'receive') await receive(world, 20);
      else {
        const edit = { kind: 'quantity', shelf: `${world.product}/`, qty: String(step) };
        screen.send({ type: 'list.edited', edit });
        await world.services.wire.answer(LOOKUP);
        await screen.reaches('listing.ready');
      }
    }
    expect(world.services.storage.read('stockCount').lines).toMatchObject([{ firstExpected: 30 }]);
    screen.send({ type: 'list.submitted' });
    await world.services.wire.answer();
    await screen.reaches('listing');
    expect(await stockOf(server.owner, world.product)).toBe(stock);
  },
);

test('signing out forgets both lists, and the orders that await their answer', async () => {
  const { userInfo } = await server.admin();
  const stored = { userInfo, stockDelivery: {}, stockCount: {}, orderEntries: [] };
  const ports = createPorts(undefined, { stored });
  const app = createApp(ports);
  onTestFinished(app.stop);
  app.actors.auth.send({ type: 'signOut.requested' });
  await expect.poll(() => ports.storage.read('stockDelivery')).toBeUndefined();
  expect(ports.storage.read('stockCount')).toBeUndefined();
  expect(ports.storage.read('orderEntries')).toBeUndefined();
});
