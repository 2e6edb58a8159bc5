// The shop, its shopper and its admin, with the books that the invariants are checked against.
import { expect } from 'vitest';
import { openSession } from '#server/accounts/sessions.ts';
import { saveProduct, sell } from '#tests/support/orders.ts';
import { createBrowser } from './browser.ts';
import { salePrice, totalOf } from './oracle.ts';

const SHELF = [
  {
    name: 'Croquettes',
    sizes: ['400 g', '2 kg'],
    sizesPrices: [19.99, 74.5],
    promotion: 15,
    countInStock: 9,
  },
  { name: 'Collier', sizes: ['S', 'L'], sizesPrices: [4.35, 50], promotion: 0, countInStock: 6 },
];

export async function createWorld(server, random, reached) {
  const [admin, customer] = [await server.admin(), await server.customer()];
  const shelf = [];
  for (const fields of SHELF)
    shelf.push({ ...fields, active: true, _id: await sell(admin, fields) });

  await admin.put('/api/settings', { guestCheckout: random() < 0.5 });

  const browser = createBrowser(server);
  browser.load(0, '/');
  browser.load(1, '/');

  /** By id, each order with the cart lines that it was made of. */
  const placed = new Map();
  /** The lines that may leave the cart: ordered, or removed on request. */
  const released = new Set();
  /** The orders that the shopper was warned of. To order the same again is then a choice. */
  const announced = new Set();
  /** The order that each key placed. */
  const keys = new Map();
  /** The orders without an account that a tab has been told of. */
  const receipts = new Set();

  function checkTotal({ agreed, answer }) {
    const atTodaysPrices = agreed.lines.map(({ product, size, qty }) => {
      const { sizes, sizesPrices, promotion } = shelf.find(({ _id }) => _id === product);
      return { qty, price: salePrice(sizesPrices[sizes.indexOf(size)], promotion) };
    });
    expect(answer.totalPrice, 'the server follows the pricing rule').toBe(totalOf(atTodaysPrices));
  }

  async function enterInBooks(call) {
    const { agreed, request, answer: order } = call;
    if (placed.has(order._id)) return reached.add('a retry that got the same order');
    const requestIds = agreed.lines.map(({ requestId }) => requestId);
    const twins = [...placed].filter(
      ([id, earlier]) => !announced.has(id) && earlier.some((line) => requestIds.includes(line)),
    );
    expect(twins, 'no order is placed twice').toEqual([]);
    placed.set(order._id, requestIds);

    checkTotal(call);
    const { totalPrice: seen } = await request.json();
    expect(order.totalPrice, 'nobody pays more than they saw').toBeLessThanOrEqual(seen);
    const isGuest = !request.headers.has('Authorization');
    expect(order.user._id === undefined, 'only a call without a token is a guest').toBe(isGuest);
    keys.set(request.headers.get('Idempotency-Key'), order._id);
    reached.add(isGuest ? "a guest's order" : 'an order');
  }

  function settle({ orderItems }) {
    const isOrdered = (line) =>
      orderItems.some(({ product, size }) => product === line.product && size === line.size);
    world.release(world.storedLines().filter(isOrdered));
    reached.add('an order found by its key');
  }

  const world = {
    server,
    admin,
    customer,
    browser,
    shelf,
    placed,
    released,
    receipts,
    reached,
    random,
    /** How many calls may have changed an order. */
    writes: 0,
    pick: (choices) => choices[Math.floor(random() * choices.length)],
    storedLines: () => browser.read('cartItems') ?? [],

    release(lines) {
      for (const { requestId } of lines) released.add(requestId);
    },

    async relist(product, changes) {
      await saveProduct(admin, product._id, Object.assign(product, changes));
    },

    async newSession() {
      const token = await openSession(server.db, customer.user._id, server.clock.now());
      return { ...customer.user, token };
    },

    async serve(call) {
      if (call.response) return;
      call.response = await server.fetch(call.request.clone());
      expect(call.response.status).toBeLessThan(500);
      if (call.name.includes('/api/orders')) world.writes += 1;
      if (call.name === 'GET /api/orders/myorders' && call.response.ok) {
        [call.found] = await call.response.clone().json();
      }
      if (call.name === 'POST /api/orders/guest-lookup') {
        call.found = (await call.response.clone().json()).order;
      }
      if (call.name !== 'POST /api/orders') return;
      call.answer = await call.response.clone().json();
      if (call.answer.code === 'repriced') checkTotal(call);
      if (call.response.ok) await enterInBooks(call);
      else reached.add(`an order refused as ${call.answer.code}`);
    },

    async answer(call) {
      await world.serve(call);
      browser.calls.splice(browser.calls.indexOf(call), 1);
      if (call.isOrphan) return;
      if (call.found) settle(call.found);
      if (call.answer?._id) world.release(call.agreed.lines);
      if (call.answer?.code === 'idempotency_key_reused') {
        announced.add(keys.get(call.request.headers.get('Idempotency-Key')));
      }
      const told = call.found ?? call.answer;
      if (told?.isMailed !== undefined) receipts.add(told._id);
      if (call.answer?.status && call.answer.status !== 'new') announced.add(call.answer._id);
      call.resolve(call.response);
    },

    cut(call) {
      browser.calls.splice(browser.calls.indexOf(call), 1);
      if (call.answer?._id) reached.add('an order whose answer was lost');
      call.reject(new TypeError('Failed to fetch'));
    },
  };
  return world;
}
