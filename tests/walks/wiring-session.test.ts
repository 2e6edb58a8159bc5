// What becomes of a session that ends, and of what its account leaves in the browser.
import { describe, expect, test } from 'vitest';
import { BLANK_ADDRESS } from '#domain/checkout/address.ts';
import { sessionMessages } from '#domain/messages/session.ts';
import { closeSessionsOf, openSession } from '#server/accounts/sessions.ts';
import { useServer } from '#tests/paths/support/replay.ts';
import { createPorts } from '#tests/support/device.ts';
import { ADDRESS } from '#tests/support/orders.ts';
import { AS_VISITOR, comeBack, start } from './wired-app.ts';

const server = useServer();
const addressIn = (app) => app.contextOf('checkout').address;
const grant = (app, user) => app.actors.auth.send({ type: 'session.granted', user });
const signInAsOther = async (app) => grant(app, (await server.customer()).userInfo);

async function signInAgain(app, user = app.stored.userInfo) {
  grant(app, { ...user, token: await openSession(server.db, user._id, server.clock.now()) });
}

function reload(app) {
  app.stop();
  return start({ ...createPorts(server), storage: app.storage });
}

async function signedIn(options) {
  const app = await comeBack(server, options);
  await app.reach('auth', 'known.signedIn');
  return app;
}

/** The session ends behind the page's back, which learns it from a read and a write. */
async function interrupted(options) {
  const app = await signedIn(options);
  await closeSessionsOf(server.db, app.stored.userInfo._id);
  const review = { params: { path: { id: app.product._id } }, body: { rating: 5 } };
  const written = app.api.POST('/api/products/{id}/reviews', review).catch(() => undefined);
  await app.reach('auth', 'visitor.interrupted');
  return { ...app, written };
}

describe('a session that ends while it is in use', () => {
  test('is resumed by its account: reads go on, and a write is left to be sent again', async () => {
    const app = await interrupted({ location: '/shipping', hold: /myorders/ });
    const read = app.api.GET('/api/orders/myorders');
    await app.wire.answer();
    await signInAgain(app);
    await app.wire.answer();
    expect((await read).data).toEqual([]);
    expect((await app.written).error.message).toBe(sessionMessages.sendAgain);
    expect((await server.get(`/api/products/${app.product._id}`)).body.numReviews).toBe(0);
    expect([app.navigation.current(), addressIn(app).city]).toEqual(['/shipping', ADDRESS.city]);
  });

  test('leaves nothing to another account, and sends nothing in its name', async () => {
    const app = await interrupted({ stored: { stockCount: { lines: [] } } });
    await signInAsOther(app);
    expect((await app.written).error.code).not.toBe('session_resumed');
    expect((await server.get(`/api/products/${app.product._id}`)).body.numReviews).toBe(0);
    expect(addressIn(app)).toEqual(BLANK_ADDRESS);
    expect(['shippingAddress', 'stockCount'].map(app.storage.read)).toEqual([undefined, undefined]);
  });

  test('interrupts the other tabs, where a logout would close their screens', async () => {
    const app = await signedIn();
    app.storage.write('expiredAccount', app.stored.userInfo._id);
    app.storage.changeFromOtherTab('userInfo', undefined);
    expect(app.isIn('auth', 'visitor.interrupted')).toBe(true);
  });
});

describe('the stored address', () => {
  test('of an expired session is hidden from visitors, and comes back to its account', async () => {
    const expired = await interrupted();
    const app = reload(expired);
    expect(addressIn(app)).toEqual(BLANK_ADDRESS);
    await signInAgain(app, expired.stored.userInfo);
    expect(addressIn(app)).toMatchObject(ADDRESS);
  });

  test('of an expired session goes, with its lists, when another account signs in', async () => {
    const app = reload(await interrupted({ stored: { stockDelivery: { lines: [] } } }));
    await signInAsOther(app);
    expect(addressIn(app)).toEqual(BLANK_ADDRESS);
    expect(app.storage.read('stockDelivery')).toBeUndefined();
  });

  test("of a guest's order stays for that guest, and goes to no account", async () => {
    await server.owner.put('/api/settings', { guestCheckout: true });
    const guest = await comeBack(server, { stored: AS_VISITOR, location: '/shipping' });
    guest.actors.checkout.send({ type: 'order.submitted' });
    await guest.reach('checkout', 'away.placed');
    const app = reload(guest);
    expect(addressIn(app)).toMatchObject(ADDRESS);
    await signInAsOther(app);
    expect(addressIn(app)).toEqual(BLANK_ADDRESS);
  });

  test('that a visitor typed outlives a reload, and follows them to their account', async () => {
    const visitor = await comeBack(server, { stored: AS_VISITOR, location: '/shipping' });
    visitor.actors.checkout.send({ type: 'field.changed', name: 'city', value: 'Sfax' });
    const app = reload(visitor);
    await signInAsOther(app);
    expect(addressIn(app).city).toBe('Sfax');
  });

  test('with no noted owner and no session goes only to the account with its e-mail', async () => {
    const [owner, other] = [(await server.customer()).userInfo, (await server.customer()).userInfo];
    const shippingAddress = { ...ADDRESS, email: owner.email.toUpperCase() };
    async function streetShownTo(user) {
      const app = await comeBack(server, { stored: { userInfo: null, shippingAddress } });
      grant(app, user);
      return [addressIn(app).address, addressIn(reload(app)).address];
    }
    expect(await streetShownTo(other)).toEqual(['', '']);
    expect(await streetShownTo(owner)).toEqual([ADDRESS.address, ADDRESS.address]);
  });

  test.each([
    ["the account's own follows the profile", (user) => user.email, 'nouveau@example.com'],
    ['another stays', () => 'bureau@example.com', 'bureau@example.com'],
  ])('has an e-mail: %s', async (_, typed, expected) => {
    const app = await signedIn({ location: '/shipping' });
    const user = app.stored.userInfo;
    app.actors.checkout.send({ type: 'field.changed', name: 'email', value: typed(user) });
    grant(app, { ...user, email: 'nouveau@example.com' });
    expect(addressIn(app).email).toBe(expected);
    expect(addressIn(reload(app)).email).toBe(expected);
  });
});

test.each([
  ['the network is back', (app) => app.network.announce(true)],
  ['some time has passed', (app) => app.clock.increment(30_000)],
  ['the page is reloaded', reload],
])('a logout that got no answer revokes the token once %s', async (_, happen) => {
  const app = await signedIn({ hold: /logout|revocations/ });
  const { token } = app.stored.userInfo;
  const status = async () => (await server.as(token).get('/api/users/profile')).status;
  app.actors.auth.send({ type: 'signOut.requested' });
  await app.wire.drop(/logout/);
  await app.wire.drop(/revocations/);
  expect(await status()).toBe(200);
  const [key] = app.storage.read('sessionsToRevoke');
  expect((await server.as(key).get('/api/users/profile')).status).toBe(401);

  if (happen(app) === undefined) await app.wire.answer(/revocations/);
  await app.until(() => app.storage.read('sessionsToRevoke') === undefined);
  expect(await status()).toBe(401);
});
