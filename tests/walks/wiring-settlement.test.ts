// When the app asks what became of an order that got no answer, and when it must not.
import { expect, test } from 'vitest';
import { lineFor } from '#domain/cart/cart.ts';
import { sendOrder } from '#machines/checkout/order.ts';
import { useServer } from '#tests/paths/support/replay.ts';
import { addProduct } from '#tests/support/catalogue.ts';
import { ADDRESS, saveProduct } from '#tests/support/orders.ts';
import { CHOICE, comeBack } from './wired-app.ts';

const server = useServer();

const KEY = 'a-key-whose-answer-was-lost';
const ORDERS = /api\/orders/;
const PLACING = /POST \/api\/orders/;

const keyInQuestion = (app) =>
  app.isIn('settlement', 'asking') ? app.contextOf('settlement').key : undefined;

/** A key is left in storage with no event, so that only what happens next can raise the question. */
async function withLostAnswer(options) {
  const app = await comeBack(server, { hold: ORDERS, ...options });
  await app.reach('auth', 'known.signedIn');
  app.storage.write('checkoutKey', KEY);
  return app;
}

/** An order whose request is on the wire, and its key. */
async function submit(app) {
  await app.reach('cart', { prices: 'settled' });
  app.actors.checkout.send({ type: 'order.submitted' });
  await app.wire.untilHeld(PLACING);
  return app.storage.read('checkoutKey');
}

const atCheckout = (options) =>
  comeBack(server, { location: '/shipping', hold: ORDERS, ...options });

test.each([
  ['the network is back', (app) => app.network.announce(true)],
  ['the checkout opens', (app) => app.navigation.go('/shipping')],
  [
    'the shopper signs in again',
    (app) => {
      app.actors.auth.send({ type: 'token.rejected' });
      app.actors.auth.send({ type: 'session.granted', user: app.stored.userInfo });
    },
  ],
])('a lost order is settled when %s, and only its lines leave', async (_, happen) => {
  const app = await comeBack(server);
  await sendOrder(app, { lines: app.stored.cartItems, rules: app.settings(), address: ADDRESS });
  const line = lineFor(await addProduct(server.owner), { ...CHOICE, requestId: 'BBBBB' }, 2);
  app.actors.cart.send({ type: 'line.added', line });
  happen(app);
  await app.until(() => app.storage.read('checkoutKey') === undefined);
  expect(app.storage.read('cartItems')).toMatchObject([{ requestId: 'BBBBB' }]);
});

test('the question is asked at start, if a key was left', async () => {
  const app = await comeBack(server, { hold: ORDERS, stored: { checkoutKey: KEY } });
  expect(keyInQuestion(app)).toBe(KEY);
  expect((await comeBack(server)).isIn('settlement', 'idle')).toBe(true);
});

test.each([
  ['the network is lost', (app) => app.network.announce(false)],
  ['another page opens', (app) => app.navigation.go('/shop')],
  ['the session ends', (app) => app.actors.auth.send({ type: 'token.rejected' })],
  [
    'the same session is renewed',
    (app) => app.actors.auth.send({ type: 'session.granted', user: { ...app.stored.userInfo } }),
  ],
])('nothing is asked when %s', async (_, happen) => {
  const app = await withLostAnswer();
  happen(app);
  expect(app.isIn('settlement', 'idle')).toBe(true);
});

test('a key is reserved when the checkout opens, and on no other page', async () => {
  const app = await comeBack(server);
  app.navigation.go('/shop');
  expect(app.storage.read('nextCheckoutKey')).toBeUndefined();
  app.navigation.go('/shipping');
  expect(app.storage.read('nextCheckoutKey')).toEqual(expect.any(String));
  expect((await atCheckout()).storage.read('nextCheckoutKey')).toEqual(expect.any(String));
});

test('a new request ends the question, until it fails in its turn', async () => {
  const app = await atCheckout({ stored: { checkoutKey: KEY } });
  expect(keyInQuestion(app)).toBe(KEY);
  await submit(app);
  app.network.announce(true);
  expect(app.isIn('settlement', 'sending')).toBe(true);
  await app.wire.drop(PLACING);
  await app.reach('checkout', 'open.failed');
  expect(keyInQuestion(app)).toBe(KEY);
});

test('an order, or a conflict, is an answer', async () => {
  const app = await atCheckout();
  await submit(app);
  await saveProduct(server.owner, app.product._id, { price: 11 });
  await app.wire.answer(PLACING);
  await app.reach('checkout', 'open.repriced');
  expect(app.isIn('settlement', 'idle')).toBe(true);
  await submit(app);
  await app.wire.answer(PLACING);
  await app.reach('checkout', 'away');
  expect(app.isIn('settlement', 'idle')).toBe(true);
});

test('the key of a failed request is asked about, though another tab has retired it', async () => {
  const app = await atCheckout();
  app.storage.write('nextCheckoutKey', KEY);
  expect(await submit(app)).toBe(KEY);
  app.storage.changeFromOtherTab('checkoutKey', undefined);
  await app.wire.drop(PLACING);
  await app.reach('checkout', 'open.failed');
  expect(keyInQuestion(app)).toBe(KEY);
});

test('a tab that has pressed the button asks when another retires the key, and only then', async () => {
  const app = await atCheckout();
  app.storage.changeFromOtherTab('checkoutKey', undefined);
  expect(app.isIn('settlement', 'idle')).toBe(true);

  const key = await submit(app);
  await saveProduct(server.owner, app.product._id, { price: 11 });
  await app.wire.answer(PLACING);
  await app.reach('checkout', 'open.repriced');
  app.storage.changeFromOtherTab('checkoutKey', key);
  app.storage.remove('checkoutKey');
  app.storage.changeFromOtherTab('colorMode', 'dark');
  expect(app.isIn('settlement', 'idle')).toBe(true);
  app.storage.changeFromOtherTab('checkoutKey', undefined);
  expect(keyInQuestion(app)).toBe(key);
});

test('a stopped app reserves no key', async () => {
  const app = await comeBack(server);
  app.stop();
  app.navigation.go('/shipping');
  expect(app.storage.read('nextCheckoutKey')).toBeUndefined();
});
