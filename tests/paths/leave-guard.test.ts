import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { leaveGuardMachine } from '#machines/shared/leave-guard.ts';
import { createServices } from '#tests/support/device.ts';

test.each([
  ['departure.confirmed', '/shop'],
  ['departure.cancelled', '/profile'],
  ['form.saved', '/shop'],
  ['form.closed', '/profile'],
])('a held departure followed by %s ends on %s', (type, location) => {
  const app = createServices({ origin: 'http://shop.test' }, { location: '/profile' });
  const guard = createActor(leaveGuardMachine, { input: { app } }).start();
  guard.send({ type: 'form.edited' });
  app.navigation.go('/shop');
  expect(app.navigation.current()).toBe('/profile');
  guard.send({ type });
  expect(app.navigation.current()).toBe(location);

  guard.stop();
  app.navigation.go('/cart');
  expect(app.navigation.current()).toBe('/cart');
});
