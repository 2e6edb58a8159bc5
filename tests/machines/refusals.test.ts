import { expect, test } from 'vitest';
import { sessionMessages } from '#domain/messages/session.ts';
import { learnFromRefusals } from '#machines/wiring/refusals.ts';
import { useServer } from '#tests/paths/support/replay.ts';
import { createServices } from '#tests/support/device.ts';
import { orderOf, sell } from '#tests/support/orders.ts';
import { openApp } from '#tests/support/screens.ts';

const server = useServer();
const PROFILE = /profile/;

/** A page that was opened while guests could order. */
async function openPage(account, token = account?.token) {
  const { actors, user } = await openApp(server, account);
  const page = createServices(server, { token, hold: PROFILE });
  page.applySettings({ ...page.settings(), guestCheckout: true, taxRate: 19 });
  const body = orderOf([{ product: await sell(server.owner), qty: 1 }]);
  const order = () => page.api.POST('/api/orders', { body });
  return { ...page, actors, user, order, stop: learnFromRefusals(page, actors) };
}

const lastTurn = () => new Promise((resolve) => setTimeout(resolve, 5));

test("a guest's refused order closes the checkout to guests, and says why", async () => {
  const page = await openPage();
  await page.order();
  expect(page.notices).toEqual([{ tone: 'info', text: sessionMessages.accountNeeded }]);
  expect(page.settings()).toMatchObject({ guestCheckout: false, taxRate: 19 });
});

test('no other refusal does, nor an order that is taken, nor a page that has closed', async () => {
  const [visitor, expired] = [await openPage(), await openPage(undefined, 'expired')];
  await visitor.api.GET('/api/orders');
  await visitor.api.POST('/api/products');
  await expired.order();
  await server.owner.put('/api/settings', { guestCheckout: true });
  await visitor.order();
  await server.owner.put('/api/settings', { guestCheckout: false });
  visitor.stop();
  await visitor.order();
  expect([...visitor.notices, ...expired.notices]).toEqual([]);
});

test('a clerk whose role is gone learns it from the first refusal that can be checked', async () => {
  const clerk = await server.staff();
  const page = await openPage(clerk);
  await server.owner.put(`/api/users/${clerk.user._id}`, { isStaff: false });
  await page.api.GET('/api/orders');
  await page.wire.drop(PROFILE);
  expect(page.user().isStaff).toBe(true);
  await page.api.GET('/api/orders');
  await page.wire.answer(PROFILE);
  await expect.poll(() => page.user().isStaff, { interval: 1 }).toBe(false);
});

test("an account that is read late is not given to the device's next user", async () => {
  const [first, next] = [await server.customer(), await server.customer()];
  const page = await openPage(first);
  await page.api.GET('/api/orders');
  page.actors.auth.send({ type: 'otherTab.signedIn', user: next.userInfo });
  await page.wire.answer(PROFILE);
  await lastTurn();
  expect(page.user()).toEqual(next.userInfo);
});

test('a proxy that refuses the profile does not start a loop of calls', async () => {
  const page = await openPage(await server.customer());
  page.api.use({ onResponse: () => new Response('', { status: 403 }) });
  await Promise.all([page.api.GET('/api/users/profile'), page.wire.answer(PROFILE)]);
  await lastTurn();
  expect(page.wire.calls).toHaveLength(1);
});
