import { beforeAll, expect } from 'vitest';
import { onlyErrors } from '#domain/failure.ts';
import { profileForm } from '#machines/account/profile.ts';
import { openApp, success } from '#tests/support/screens.ts';
import { formModel, TAKEN_EMAIL } from './models/form.ts';
import { expectState, testEveryPath, useServer } from './support/replay.ts';
import { expectBusyOnlyIn, forEach, leadsTo, NETWORK_FAILURE } from './support/screen-results.ts';

const server = useServer();
beforeAll(() => server.customer({ email: TAKEN_EMAIL }));

const TYPING = ['types a name', 'erases the name', "types another account's e-mail"];

function refuse(world, errors, failure) {
  Object.assign(world, { errors, failure, refusals: world.refusals + 1 });
}

testEveryPath(formModel, {
  async arrange() {
    const customer = await server.customer();
    const app = await openApp(server, customer, { hold: /^PUT/ });
    const { name, email } = customer.user;
    const input = { app, definition: profileForm(customer.user) };
    const expected = { errors: {}, refusals: 0, calls: [], notices: [], storedName: name };
    return { app, customer, input, typed: { name, email }, ...expected };
  },
  acceptedIn: forEach([...TYPING, 'submits'], ['open']),
  moves: {
    ...forEach(TYPING, (world, event) => {
      world.typed[event.name] = event.value;
      world.errors = onlyErrors({ ...world.errors, [event.name]: undefined });
      world.send(event);
    }),
    'the server agrees': ({ app }) => app.wire.answer(),
    'the server refuses the e-mail': ({ app }) => app.wire.answer(),
    'the call does not get through': ({ app }) => app.wire.drop(),
  },
  results: {
    ...forEach(TYPING, 'open.edited'),
    submits(world, snapshot) {
      const isBlank = world.typed.name === '';
      expectState(snapshot, isBlank ? 'open.invalid' : 'submitting');
      if (isBlank) return refuse(world, { name: 'Saisissez un nom.' });
      Object.assign(world, { errors: {}, failure: undefined });
      const body = { ...world.typed, password: '', currentPassword: '' };
      world.calls.push(['PUT /api/users/profile', body]);
    },
    'the server agrees': leadsTo('open.saved', (world) => {
      world.storedName = world.typed.name = world.typed.name.trim();
      world.notices.push(success('Profil mis à jour'));
    }),
    'the server refuses the e-mail': leadsTo('open.failed', (world) =>
      refuse(world, { email: expect.stringContaining('déjà') }, /déjà/),
    ),
    'the call does not get through': leadsTo('open.failed', (world) =>
      refuse(world, {}, NETWORK_FAILURE),
    ),
  },
  async always(world, snapshot) {
    const { app, customer } = world;
    const { values, errors, failure, refusals } = snapshot.context;
    expectBusyOnlyIn(snapshot, 'submitting');
    const isUnsaved = ['edited', 'invalid', 'failed'].includes(snapshot.value.open);
    expect(snapshot.hasTag('unsaved')).toBe(isUnsaved);
    expect(values).toEqual({ ...world.typed, password: '', confirmation: '', currentPassword: '' });
    expect([onlyErrors(errors), refusals]).toEqual([world.errors, world.refusals]);
    expect(failure?.message ?? '').toMatch(world.failure ?? /^$/);
    await expect.poll(app.sent, { interval: 1 }).toEqual(world.calls);
    expect(app.notices).toEqual(world.notices);
    expect((await customer.get('/api/users/profile')).body.name).toBe(world.storedName);
    expect(app.storage.read('userInfo').name).toBe(world.storedName);
  },
});
