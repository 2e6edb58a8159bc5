import { expect, test } from 'vitest';
import { assign, createActor, createMachine, fromCallback, not, setup } from 'xstate';
import { createCoverage } from './support/coverage.ts';
import { after, failed, generatePaths, movesOf, transitionsTaken } from './support/model.ts';
import { replay } from './support/replay.ts';
import { observe } from './support/trace.ts';

const gate = setup({
  actors: { ring: fromCallback(() => undefined) },
  guards: { isPaid: ({ context }) => context.isPaid },
}).createMachine({
  id: 'gate',
  context: { isPaid: false },
  initial: 'starting',
  states: {
    starting: { always: 'closed' },
    closed: {
      on: {
        pay: { actions: assign({ isPaid: true }) },
        push: { guard: 'isPaid', target: 'open' },
        jump: { guard: not('isPaid'), target: 'alarm' },
      },
    },
    open: { after: { 500: 'closed' } },
    alarm: { invoke: { id: 'ring', src: 'ring', onError: 'closed' } },
  },
});

function gapsAfter(...types) {
  const { machine, inspect, flush } = observe(gate);
  const actor = createActor(machine, { inspect }).start();
  for (const type of types) actor.send({ type });
  actor.stop();
  const coverage = createCoverage(gate);
  coverage.add(flush());
  return coverage.gaps();
}

test('what an actor has not reached is named, and a passing first state counts as reached', () => {
  expect(gapsAfter('pay', 'push')).toEqual([
    'state gate.alarm',
    'transition gate.closed on jump',
    'transition gate.open after 500',
    'transition gate.alarm error ring',
    'gate.closed on push: its guard fails',
    'gate.closed on jump: its guard holds',
    'gate.closed on jump: its guard fails',
  ]);
});

test('a guard that turns an event down has come out one way', () => {
  const gaps = gapsAfter('push');
  expect(gaps).not.toContain('gate.closed on push: its guard fails');
  expect(gaps).toContain('gate.closed on push: its guard holds');
});

test('one path is made where one can take every transition, and every guard both ways', () => {
  const paths = generatePaths({
    machine: gate,
    facts: ({ isPaid }) => isPaid,
    moves: {
      pushes: { type: 'push' },
      jumps: { type: 'jump' },
      pays: { type: 'pay' },
      waits: after(500),
      'the bell is broken': failed('ring', new Error('broken')),
    },
  });
  expect(paths.map(movesOf)).toEqual([
    ['pushes', 'jumps', 'the bell is broken', 'pays', 'pushes', 'waits', 'jumps'],
  ]);
  expect(new Set(transitionsTaken(paths[0])).size).toBe(6);
});

/** Replays a checkout with a new state, whose exit should lead back to the address. */
function replayWithExitTo(target, resultOfExit?) {
  const machine = createMachine({
    id: 'gift',
    initial: 'address',
    states: {
      address: { on: { wrap: 'wrapping' } },
      wrapping: { on: { finish: { target } } },
      recap: {},
    },
  });
  const model = { machine, moves: { wraps: { type: 'wrap' }, finishes: { type: 'finish' } } };
  const results = { wraps: 'wrapping', finishes: resultOfExit };
  return replay(generatePaths(model)[0], model, { results });
}

test('an exit that points at another state than its stated result fails', async () => {
  await replayWithExitTo('address', 'address');
  await expect(replayWithExitTo('recap', 'address')).rejects.toThrow('in recap, not in address');
});

test.each([
  ['no result', 'recap', undefined],
  ['no result, and goes nowhere', 'wrapping', undefined],
  ['a result that names no state', 'recap', (_, { status }) => expect(status).toBe('active')],
])('a move that has %s fails by name', async (_, target, result) => {
  await expect(replayWithExitTo(target, result)).rejects.toThrow(
    `"finishes" leads from wrapping to ${target}, which no result states`,
  );
});
