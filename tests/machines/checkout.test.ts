// What the generated paths cannot tell apart: the history left behind, and the fine grain of errors.
import { expect, onTestFinished, test } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { DEFAULT_SETTINGS as rules } from '#domain/settings/settings.ts';
import { Failure } from '#domain/shared/failure.ts';
import { checkoutMachine } from '#machines/checkout/checkout.ts';
import { conflictOf, linesIn, nextKey } from '#machines/checkout/order.ts';
import { lineOf } from '#tests/paths/models/cart.ts';
import { listProduct, relist } from '#tests/paths/support/catalogue.ts';
import { useServer } from '#tests/paths/support/replay.ts';
import { ADDRESS } from '#tests/paths/support/samples.ts';
import { createServices } from '#tests/support/device.ts';

const server = useServer();

async function openCheckout({ page = '/shipping', address = {}, isVisitor = false } = {}) {
  const [account, product] = [await server.customer(), await listProduct(server)];
  const services = createServices(server, { token: account.token, location: '/shop' });
  const facts = {
    lines: [lineOf(product, '400 g', 1)],
    rules,
    customer: isVisitor ? undefined : account.user,
  };
  const input = { ...facts, services, address: { ...ADDRESS, ...address } };
  const actor = createActor(checkoutMachine, { input }).start();
  onTestFinished(() => actor.stop());
  services.navigation.go(page);
  actor.send({ type: page === '/shipping' ? 'address.opened' : 'recap.opened' });

  const settled = () => waitFor(actor, (snapshot) => !snapshot.hasTag('busy'));
  const send = (event) => {
    actor.send(event);
    return settled();
  };
  const { history } = services.navigation;
  return { actor, send, history, services, account, product, facts, opened: await settled() };
}

test.each(['/shipping', '/placeorder'])("%s proposes the account's e-mail", async (page) => {
  const { opened, account } = await openCheckout({ page, address: { email: '' } });
  expect(opened.context.address).toEqual({ ...ADDRESS, email: account.user.email });
});

test('a visitor has no e-mail proposed, and Back skips the page that sent them away', async () => {
  const { opened, history } = await openCheckout({ isVisitor: true, address: { email: '' } });
  expect(opened.context.address.email).toBe('');
  expect(history).toEqual(['/shop', '/login?redirect=/shipping']);
});

test('Back leads from the recap to the address, and never to a recap that was ordered', async () => {
  const { send, history } = await openCheckout();
  await send({ type: 'recap.requested' });
  expect(history).toEqual(['/shop', '/shipping', '/placeorder']);
  await send({ type: 'order.submitted' });
  expect(history).toEqual(['/shop', '/shipping', expect.stringMatching(/^\/order\//)]);
});

test('a recap that opens stays in the history once, and a refused one not at all', async () => {
  expect((await openCheckout({ page: '/placeorder' })).history).toEqual(['/shop', '/placeorder']);
  const { history } = await openCheckout({ page: '/placeorder', address: { city: '' } });
  expect(history).toEqual(['/shop', '/shipping']);
});

test('signing out replaces the checkout with the cart', async () => {
  const { send, history } = await openCheckout();
  await send({ type: 'session.closed' });
  expect(history).toEqual(['/shop', '/cart']);
});

test('typing clears the error of that field alone, and leaving clears them all', async () => {
  const { send } = await openCheckout({ address: { city: '', phone: '' } });
  await send({ type: 'order.submitted' });
  const typed = await send({ type: 'field.changed', name: 'city', value: 'Sfax' });
  expect(typed.context.errors).toEqual({ phone: 'Saisissez un numéro de téléphone.' });
  expect((await send({ type: 'checkout.left' })).context.errors).toEqual({});
});

test("the server's refusal of a field shows beside that field, until the next edit", async () => {
  const { send } = await openCheckout({ address: { city: 'x'.repeat(101) } });
  const { value, context } = await send({ type: 'order.submitted' });
  expect(value).toEqual({ open: 'failed' });
  expect(context.errors).toEqual({ city: expect.stringContaining('100') });
  expect(context.refusals).toBe(1);
  const typed = await send({ type: 'field.changed', name: 'city', value: 'Sfax' });
  expect(typed.context.failure).toBeUndefined();
});

test('a withdrawn product is a missing article, with no notice over the page', async () => {
  const { send, product, services } = await openCheckout();
  await relist(server, product, { active: false });
  expect((await send({ type: 'order.submitted' })).value).toEqual({ open: 'outOfStock' });
  expect(services.notices).toEqual([]);
});

test('a dearer price that lands after the click is not paid', async () => {
  const { actor, send, product, facts } = await openCheckout();
  await relist(server, product, { promotion: 0 });
  actor.send({ type: 'order.submitted' });
  const lines = [lineOf({ ...product, promotion: 0 }, '400 g', 1)];
  const { value } = await send({ type: 'facts.changed', facts: { ...facts, lines } });
  expect(value).toEqual({ open: 'repriced' });
});

test('every tab reserves the same key', () => {
  const services = createServices(server);
  expect(nextKey(services)).toBe(nextKey(services));
});

test('only a 409 carries a conflict', () => {
  const body = { orderId: 'order' };
  const failureOf = (status) => new Failure({ status, code: 'any', message: '', body });
  expect([failureOf(409), failureOf(400), undefined].map(conflictOf)).toEqual([body, {}, {}]);
});

test("an order's articles are found by product, size and, where it matters, colour", () => {
  const lines = [
    { product: 'collar', size: 'S', color: '#AA00ff' },
    { product: 'collar', size: 'S', color: '#000000' },
    { product: 'collar', size: 'M', color: '#aa00ff' },
    { product: 'bag', size: 'S', color: '#123456' },
  ];
  const items = [
    { product: 'collar', size: 'S', color: '#aa00FF', hasColorChoice: true },
    { product: 'bag', size: 'S', color: '#000000', hasColorChoice: false },
  ];
  expect(linesIn(items, lines)).toEqual([lines[0], lines[3]]);
});
