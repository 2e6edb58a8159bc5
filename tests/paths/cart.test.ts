import { expect } from 'vitest';
import { createServices } from '#tests/support/device.ts';
import { cartModel, FULL_CART, lineOf, linkTo } from './models/cart.ts';
import { listProduct, relist } from './support/catalogue.ts';
import { testEveryPath, useServer } from './support/replay.ts';

const server = useServer();

const ONE_PRODUCT = /^GET \/api\/products\/\w+$/;
const PRICES = /^GET \/api\/products$/;
const SALE_PRICES = { '400 g': 16.99, '2 kg': 63.33 };
const LIST_PRICES = { '400 g': 19.99, '2 kg': 74.5 };

const linesOf = ({ actor }) => actor.getSnapshot().context.lines;
const summary = (lines) => lines.map(({ size, qty, price }) => ({ size, qty, price }));

/** The rules of the cart, written again on a plain list: `world.expected`. */
function expectAddition(world, size, qty) {
  const { expected } = world;
  const isFull = expected.length === 100;
  const held = isFull ? 0 : expected.reduce((sum, line) => sum + line.qty, 0);
  if (!isFull && expected.some((line) => line.size === size)) world.refusal = 'duplicate';
  else if (held + qty > 3) world.refusal = 'stock';
  else if (isFull) world.refusal = 'full';
  else expected.push({ size, qty, price: SALE_PRICES[size] });
}

const add = (size, qty) => (world) => {
  world.send({ type: 'line.added', line: lineOf(world.product, size, qty, linesOf(world)) });
  expectAddition(world, size, qty);
};

const takeOfFirstLine = (qty) => (world) => {
  world.send({ type: 'line.changed', change: { requestId: linesOf(world)[0].requestId, qty } });
  if (qty + (world.expected[1]?.qty ?? 0) > 3) world.refusal = 'stock';
  else world.expected[0].qty = qty;
};

const refresh = (promotion, prices) => async (world) => {
  await relist(server, world.product, { promotion });
  await world.services.wire.answer(PRICES);
  const before = world.expected;
  world.expected =
    before.length === 100 ? [] : before.map((line) => ({ ...line, price: prices[line.size] }));
  world.hasNews ||= JSON.stringify(before) !== JSON.stringify(world.expected);
};

testEveryPath(cartModel, {
  async arrange() {
    const services = createServices(server, { hold: /products/ });
    const product = await listProduct(server);
    return { services, product, input: { services, lines: [] }, expected: [], hasNews: false };
  },
  moves: {
    'adds a small bag': add('400 g', 1),
    'adds four large bags': add('2 kg', 4),
    'takes two of the first line': takeOfFirstLine(2),
    'takes four of the first line': takeOfFirstLine(4),
    'removes the first line'(world) {
      world.send({ type: 'line.removed', requestId: linesOf(world)[0].requestId });
      world.expected.shift();
    },
    'orders the first line'(world) {
      world.send({ type: 'order.placed', requestIds: [linesOf(world)[0].requestId] });
      world.expected.shift();
      world.hasNews = false;
    },
    'orders a small bag again'(world) {
      world.send({ type: 'order.repeated', lines: [lineOf(world.product, '400 g', 1)] });
      expectAddition(world, '400 g', 1);
    },
    'empties the cart'(world) {
      world.send({ type: 'cart.cleared' });
      Object.assign(world, { expected: [], hasNews: false });
    },
    'fills the cart in another tab'(world) {
      world.services.storage.write('cartItems', FULL_CART);
      world.send({ type: 'otherTab.changedCart', lines: FULL_CART });
      world.expected = summary(FULL_CART);
    },
    'opens a link to a large bag'(world) {
      const { navigation } = world.services;
      const isUsed = linesOf(world).some(({ requestId }) => requestId === 'LINK1');
      const link = `/cart/${world.product._id}?qty=1&color=1f5fa8&size=2+kg&requestId=LINK1`;
      navigation.go(link);
      world.send({ type: 'link.opened', link: linkTo(world.product, 'LINK1') });
      expect(navigation.current()).toBe(isUsed ? '/cart' : link);
    },
    async 'the linked product comes'(world) {
      await relist(server, world.product);
      await world.services.wire.answer(ONE_PRODUCT);
      expectAddition(world, '2 kg', 1);
    },
    async 'the linked product is withdrawn'(world) {
      await relist(server, world.product, { active: false });
      await world.services.wire.answer(ONE_PRODUCT);
      world.refusal = 'unavailable';
    },
    'the linked product does not come': ({ services }) => services.wire.drop(ONE_PRODUCT),
    'prices come as listed': refresh(15, SALE_PRICES),
    'prices come without the promotion': refresh(0, LIST_PRICES),
    'prices do not come': ({ services }) => services.wire.drop(PRICES),
    'has read the changes'(world) {
      world.send({ type: 'changes.dismissed' });
      world.hasNews = false;
    },
  },
  always(world, snapshot) {
    expect(summary(snapshot.context.lines)).toEqual(world.expected);
    expect(summary(world.services.storage.read('cartItems') ?? [])).toEqual(world.expected);
    expect(snapshot.context.changes.length > 0).toBe(world.hasNews);
    if (world.refusal) expect(snapshot.value.lines).toEqual({ refused: world.refusal });
    world.refusal = undefined;
  },
  states: {
    'lines.ready.empty': ({ expected }) => expect(expected).toEqual([]),
    'lines.ready.filled': ({ expected }) => expect(expected).not.toEqual([]),
    'lines.refused.unavailable': ({ services }) =>
      expect(services.navigation.current()).toBe('/cart'),
    'lines.linkFailed'({ services }, { context }) {
      expect(context.failure.message).toContain('Vérifiez votre connexion');
      expect(services.navigation.current()).toContain('requestId=LINK1');
    },
  },
});
