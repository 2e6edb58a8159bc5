import { expect } from 'vitest';
import { createPorts } from '#tests/support/device.ts';
import { settingsModel } from './models/settings.ts';
import { elapse, testEveryPath, useServer } from './support/replay.ts';
import { stays } from './support/screen-results.ts';

const server = useServer();

/** The answer takes two seconds, which count towards the spinner's time. */
const answerWith = (splashSeconds) => async (world) => {
  const saved = await server.owner.put('/api/settings', { splashSeconds, priceDecimals: 3 });
  expect(saved.status, saved.body.message).toBe(200);
  world.clock.increment(2000);
  await world.services.wire.answer(/^GET \/api\/settings$/);
  world.decimals = 3;
};

testEveryPath(settingsModel, {
  arrange() {
    const services = createPorts(server, { hold: /settings/ });
    services.clock.increment(60_000);
    return { services, input: services, decimals: 2 };
  },
  moves: {
    'the settings come': answerWith(0),
    'the settings come with a five-second spinner': answerWith(5),
    'the settings do not come': ({ services }) => services.wire.drop(),
    "the spinner's time is over": elapse(3000),
    'fresher settings come'(world, event) {
      world.send(event);
      world.decimals = 1;
    },
  },
  results: {
    'the settings come': 'ready',
    'the settings come with a five-second spinner': 'holding',
    'the settings do not come': 'failed',
    'fresher settings come': stays(),
    'tries again': 'loading',
    'the connection comes back': 'loading',
    "the spinner's time is over": 'ready',
  },
  acceptedIn: {
    'tries again': ['failed'],
    'the connection comes back': ['failed'],
    'fresher settings come': ['loading', 'holding', 'failed', 'ready'],
  },
  always({ decimals }, snapshot) {
    expect(snapshot.context.settings.priceDecimals).toBe(decimals);
    expect(snapshot.hasTag('splash')).toBe(['loading', 'holding'].includes(snapshot.value));
  },
  states: { failed: (_, { context }) => expect(context.failure.code).toBe('network') },
});
