import { expect } from 'vitest';
import { noticesModel } from './models/notices.ts';
import { elapse, expectState, testEveryPath } from './support/replay.ts';
import { forEach } from './support/screen-results.ts';

/** Time passes before each notice: the six seconds must count from the last one. */
function post(world, event) {
  const { text } = event.notice;
  world.clock.increment(1000);
  world.send(event);
  world.texts = [...world.texts.filter((shown) => shown !== text), text].slice(-3);
}

testEveryPath(noticesModel, {
  arrange: () => ({ texts: [] }),
  moves: {
    'a new notice comes': post,
    'the oldest notice comes again': post,
    'closes the oldest notice'(world, event) {
      world.send(event);
      world.texts.shift();
    },
    'points at the notices'({ send, clock }, event) {
      send(event);
      clock.increment(60_000);
    },
    'the reading time passes'(world) {
      elapse(6000)(world);
      world.texts = [];
    },
  },
  results: {
    ...forEach(['a new notice comes', 'the oldest notice comes again'], 'showing.timed'),
    'closes the oldest notice': ({ texts }, snapshot, before) =>
      expectState(snapshot, texts.length === 0 ? 'silent' : before.value),
    'points at the notices': 'showing.held',
    'points elsewhere': 'showing.timed',
    'the reading time passes': 'silent',
  },
  acceptedIn: {
    'a new notice comes': ['silent', 'showing'],
    'closes the oldest notice': ['showing'],
  },
  always({ texts }, snapshot) {
    const { notices } = snapshot.context;
    expect(notices.map(({ text }) => text)).toEqual(texts);
    expect(new Set(notices.map(({ id }) => id)).size).toBe(texts.length);
    expect(snapshot.matches('showing')).toBe(texts.length > 0);
  },
});
