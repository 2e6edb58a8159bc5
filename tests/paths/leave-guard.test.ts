import { expect, vi } from 'vitest';
import { createServices } from '#tests/support/device.ts';
import { leaveGuardModel } from './models/leave-guard.ts';
import { testEveryPath } from './support/replay.ts';
import { leadsTo, NO_SERVER } from './support/screen-results.ts';

const freshPage = (world) => `/product/${++world.links}`;

testEveryPath(leaveGuardModel, {
  arrange() {
    const services = createServices(NO_SERVER, { location: '/profile' });
    const { navigation } = services;
    return { navigation, input: { app: services }, location: '/profile', links: 0 };
  },
  acceptedIn: {
    'edits the form': ['free'],
    'saves the form': ['guarding'],
    'is signed out': ['guarding'],
    'follows a link': ['guarding.editing'],
    'chooses to leave': ['guarding.asking'],
    'chooses to stay': ['guarding.asking'],
  },
  moves: {
    'follows a link'(world) {
      world.wanted = freshPage(world);
      world.navigation.go(world.wanted);
    },
    // A hold can fail only as it is taken, so it is taken again.
    'the browser cannot hold a page'({ navigation, send }) {
      vi.spyOn(navigation, 'hold').mockImplementationOnce(() => {
        throw new Error('Not allowed');
      });
      send({ type: 'form.closed' });
      send({ type: 'form.edited' });
    },
  },
  results: {
    'edits the form': 'guarding.editing',
    'saves the form': leadsTo('free', (world, _, before) => {
      if (before.matches('guarding.asking')) world.location = world.wanted;
    }),
    'is signed out': 'free',
    'follows a link': 'guarding.asking',
    'chooses to leave': leadsTo('guarding.editing', (world) => {
      world.location = world.wanted;
    }),
    'chooses to stay': 'guarding.editing',
    'the browser cannot hold a page': 'free',
  },
  always: ({ navigation, location }) => expect(navigation.current()).toBe(location),
  states: {
    free(world) {
      world.location = freshPage(world);
      world.navigation.go(world.location);
      expect(world.navigation.current()).toBe(world.location);
    },
  },
});
