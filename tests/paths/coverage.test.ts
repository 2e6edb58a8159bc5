import { expect, test } from 'vitest';
import { assign, createActor, fromCallback, not, setup } from 'xstate';
import { createCoverage } from './support/coverage.ts';
import { after, failed, generatePaths, movesOf, transitionsTaken } from './support/model.ts';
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
