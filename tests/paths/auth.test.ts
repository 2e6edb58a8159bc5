import { expect } from 'vitest';
import { createServices } from '#tests/support/device.ts';
import { newVisitorModel, returningCustomerModel } from './models/auth.ts';
import { testEveryPath, useServer } from './support/replay.ts';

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

const driver = {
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
    'the server confirms the session': ({ services }) => services.wire.answer(PROFILE),
    'the session cannot be confirmed': ({ services }) => services.wire.drop(PROFILE),
    async 'is granted a session'({ send }) {
      send({ type: 'session.granted', user: (await server.customer()).userInfo });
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
    async 'signs in from another tab'({ send, services }) {
      const { userInfo } = await server.customer();
      services.storage.write('userInfo', userInfo);
      send({ type: 'otherTab.signedIn', user: userInfo });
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
    'visitor.expired': ({ services }) => expect(services.notices.at(-1).text).toContain('expiré'),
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
