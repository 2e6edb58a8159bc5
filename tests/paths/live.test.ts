import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { focusOf, liveMachine } from '#machines/inspector/live.ts';
import { liveModel } from './models/live.ts';
import { testEveryPath } from './support/replay.ts';
import { leadsTo } from './support/screen-results.ts';

const report = ({ listeners }, message) => listeners.forEach((listener) => listener(message));
const focus = ({ context }) => focusOf(context, 'disclosure');

function arrange() {
  const listeners = new Set();
  const follow = (listener) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return { listeners, input: { app: { live: { follow } } } };
}

testEveryPath(liveModel, {
  arrange,
  moves: {
    'a tab answers': report,
    'the tab closes': report,
    'a menu opens': report,
    'the channel fails': report,
  },
  acceptedIn: { stops: ['following'], resumes: ['stopped', 'unavailable'] },
  results: {
    'a tab answers': 'following.watching',
    'the tab closes': 'following.waiting',
    'a menu opens': (_, { context }, before) => {
      expect(context.actors).toMatchObject([{ states: ['disclosure.open'] }]);
      expect(context.steps).toHaveLength(before.context.steps.length + 1);
    },
    'picks the menu': (_, now) =>
      expect(focus(now)).toMatchObject({ actor: { id: 'a 1' }, isPast: false }),
    'picks a past step': (_, now) => expect(focus(now).isPast).toBe(true),
    'returns to the present': (_, now) => expect(focus(now).isPast).toBe(false),
    stops: leadsTo('stopped', (_, { context }) => expect(context.actors).toEqual([])),
    resumes: 'following.waiting',
    'the channel fails': 'unavailable',
  },
  always: ({ listeners }, now) => expect(listeners.size).toBe(now.matches('following') ? 1 : 0),
});

test('a browser with no channel between tabs is told so', () => {
  const live = createActor(liveMachine, { input: { app: {} } }).start();
  expect(live.getSnapshot().value).toBe('unavailable');
});

test('a busy machine keeps its last 100 steps, and pushes out no other', () => {
  const live = createActor(liveMachine, arrange()).start();
  live.send(liveModel.moves['a tab answers']);
  live.send(liveModel.moves['a menu opens']);
  for (let at = 1; at <= 150; at++)
    live.send({ type: 'step.taken', step: { actor: { machine: 'slider' }, at } });
  const times = live.getSnapshot().context.steps.map(({ at }) => at);
  expect([times.length, times[0], ...times.slice(-2)]).toEqual([101, 150, 51, 0]);
});
