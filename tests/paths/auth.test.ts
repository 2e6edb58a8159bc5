import { expect } from 'vitest';
import { createServices } from '#tests/support/device.ts';
import { newVisitorModel, returningCustomerModel } from './models/auth.ts';
import { expectState, testEveryPath, useServer } from './support/replay.ts';

const server = useServer();

const SIGN_IN = /^POST \/api\/users\/login$/;
const REGISTER = /^POST \/api\/users$/;
const PROFILE = /^GET \/api\/users\/profile$/;
const SIGN_OUT = /^POST \/api\/users\/logout$/;

const arrange = (hasStoredSession) => async () => {
  const customer = await server.customer();
  const user = hasStoredSession ? customer.userInfo : undefined;
  const stored = user ? { userInfo: user } : {};
  const services = createServices(server, { hold: /users/, stored, token: user?.token });
  return { services, customer, input: { services, user }, signOuts: 0 };
};

const SIGNED_IN = 'known.signedIn';

const isTold = (key, tone, words) => (world, snapshot) => {
  expectState(snapshot, key);
  const text = expect.stringContaining(words);
  expect(world.services.notices.splice(0)).toEqual([{ tone, text }]);
};

const isSignedInAs = (emailOf) => (world, snapshot) => {
  expectState(snapshot, SIGNED_IN);
  expect(snapshot.context.user.email).toBe(emailOf(world));
  expect(snapshot.context.failure).toBeUndefined();
  expect(snapshot.context.interrupted).toBeUndefined();
};

const driver = {
  results: {
    'submits the sign-in form': 'signingIn',
    'the password is right': isSignedInAs(({ customer }) => customer.user.email),
    'the password is wrong': 'visitor.refused',
    'submits the registration form': 'registering',
    'the account is created': isSignedInAs(({ registration }) => registration.email),
    'the e-mail is taken': 'visitor.refused',
    'the server confirms the session'({ services }, snapshot) {
      expectState(snapshot, SIGNED_IN);
      expect(services.storage.read('userInfo').name).toBe('Renommé ailleurs');
    },
    'the session cannot be confirmed': SIGNED_IN,
    'is granted a session': isSignedInAs(({ other }) => other.email),
    'is renamed': 'known',
    'the token is rejected': (world, snapshot, before) => {
      const wasInUse = before.matches(SIGNED_IN);
      if (wasInUse) expectState(snapshot, 'visitor.interrupted');
      else isTold('visitor.expired', 'warning', 'expiré')(world, snapshot);
      expect(snapshot.context.interrupted).toBe(wasInUse ? before.context.user : undefined);
      expect(world.services.storage.read('expiredAccount')).toBe(before.context.user._id);
    },
    'declines to resume'(_, snapshot) {
      expectState(snapshot, 'visitor.anonymous');
      expect(snapshot.context.interrupted).toBeUndefined();
    },
    'signs out': 'signingOut',
    'the token is revoked': isTold('visitor.signedOut', 'info', 'déconnecté'),
    'the token cannot be revoked': isTold('visitor.signedOut', 'info', 'déconnecté'),
    'signs in from another tab': isSignedInAs(({ other }) => other.email),
    'signs out from another tab': 'visitor.signedOut',
  },
  acceptedIn: {
    'submits the sign-in form': ['visitor'],
    'submits the registration form': ['visitor'],
    'is renamed': ['known'],
    'the token is rejected': ['known'],
    'declines to resume': ['visitor'],
    'signs out': ['known'],
    'signs out from another tab': ['known'],
  },
  moves: {
    'submits the sign-in form'({ send, customer }) {
      const credentials = { email: customer.user.email, password: customer.password };
      send({ type: 'signIn.submitted', credentials });
    },
    'the password is right': ({ services }) => services.wire.answer(SIGN_IN),
    async 'the password is wrong'(world) {
      const { customer, services } = world;
      await customer.put('/api/users/profile', { password: 'Nouveau-mot-2' });
      await services.wire.answer(SIGN_IN);
      await customer.put('/api/users/profile', { password: customer.password });
      world.refusedWith = 401;
    },
    'submits the registration form'(world) {
      const email = `${crypto.randomUUID()}@example.com`;
      world.registration = { name: 'Nouveau client', email, password: 'Croquette7' };
      world.send({ type: 'registration.submitted', registration: world.registration });
    },
    'the account is created': ({ services }) => services.wire.answer(REGISTER),
    async 'the e-mail is taken'(world) {
      await server.customer({ email: world.registration.email });
      await world.services.wire.answer(REGISTER);
      world.refusedWith = 409;
    },
    async 'the server confirms the session'({ customer, services }) {
      await customer.put('/api/users/profile', { name: 'Renommé ailleurs' });
      await services.wire.answer(PROFILE);
    },
    'the session cannot be confirmed': ({ services }) => services.wire.drop(PROFILE),
    async 'is granted a session'(world) {
      world.other = (await server.customer()).userInfo;
      world.send({ type: 'session.granted', user: world.other });
    },
    'is renamed'({ send, services }) {
      const { token, ...account } = services.storage.read('userInfo');
      send({ type: 'account.changed', account: { ...account, name: 'Nouveau nom' } });
      expect(services.storage.read('userInfo')).toMatchObject({ name: 'Nouveau nom', token });
    },
    'signs out'(world) {
      world.send({ type: 'signOut.requested' });
      world.signOuts += 1;
    },
    async 'the token is revoked'({ services }) {
      const { token } = services;
      await services.wire.answer(SIGN_OUT);
      expect((await server.as(token).get('/api/users/profile')).status).toBe(401);
    },
    'the token cannot be revoked': ({ services }) => services.wire.drop(SIGN_OUT),
    async 'signs in from another tab'(world) {
      world.other = (await server.customer()).userInfo;
      world.services.storage.write('userInfo', world.other);
      world.send({ type: 'otherTab.signedIn', user: world.other });
    },
    'signs out from another tab'({ send, services }) {
      services.storage.remove('userInfo');
      send({ type: 'otherTab.signedOut' });
    },
  },
  always(world, { context }) {
    world.services.token = context.user?.token;
    // Only a logout clears the cart and the address: an expired session does not.
    expect(world.emitted).toEqual(Array(world.signOuts).fill({ type: 'session.closed' }));
    expect(JSON.stringify(world.services.storage.read('userInfo') ?? {})).not.toMatch(/password/i);
  },
  states: {
    visitor({ services }, { context }) {
      expect(context.user).toBeUndefined();
      expect(services.storage.read('userInfo')).toBeUndefined();
    },
    'visitor.refused': ({ refusedWith }, { context }) =>
      expect(context.failure.status).toBe(refusedWith),
    async known({ services }, { context }) {
      const stored = services.storage.read('userInfo');
      expect(stored).toEqual(context.user);
      const { body } = await server.as(stored.token).get('/api/users/profile');
      expect(body._id).toBe(stored._id);
    },
    signingOut: ({ services }) => expect(services.storage.read('userInfo')).toBeUndefined(),
  },
};

testEveryPath(newVisitorModel, { ...driver, arrange: arrange(false) });
testEveryPath(returningCustomerModel, { ...driver, arrange: arrange(true) });
