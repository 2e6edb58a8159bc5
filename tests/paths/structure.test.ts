import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { MACHINES } from '#machines/inspector/registry.ts';
import { structuralFaults } from './support/structure.ts';

test.each(MACHINES.map((machine) => [machine.id, machine]))('%s is well formed', (_, machine) => {
  expect(structuralFaults(machine)).toEqual([]);
});

const state = (config) => ({ description: "C'est un état.", ...config });
const back = state({ on: { close: '#door.closed' } });
const work = { id: 'work', src: 'work', onError: 'closed' };

function doorWith(states) {
  const closed = state({ on: { open: 'open' } });
  return createMachine(
    state({ id: 'door', initial: 'closed', states: { closed, open: back, ...states } }),
  );
}

test.each([
  ['nothing wrong', {}, []],
  ['a final state', { open: state({ type: 'final' }) }, []],
  ['sound work', { open: state({ invoke: work }) }, []],
  ['regions', { open: { ...back, type: 'parallel', states: { a: state(), b: state() } } }, []],
  ['an orphan', { ajar: back }, ['door.ajar cannot be reached']],
  [
    'an island',
    { a: state({ on: { go: 'b' } }), b: state({ on: { go: 'a' } }) },
    ['door.a cannot be reached', 'door.b cannot be reached'],
  ],
  [
    'a nested orphan',
    { open: { ...back, initial: 'wide', states: { wide: state(), ajar: state() } } },
    ['door.open.ajar cannot be reached'],
  ],
  ['a dead end', { open: state() }, ['door.open is a dead end that is not final']],
  [
    'work that cannot fail',
    { open: { ...back, invoke: { id: 'work', src: 'work' } } },
    ['door.open invokes work without an onError'],
  ],
  [
    'nameless work',
    { open: state({ invoke: { src: 'work', onError: 'closed' } }) },
    ['door.open invokes work without an id'],
  ],
  ['no description', { open: { on: back.on } }, ['door.open has no French description']],
  [
    'an English description',
    { open: { ...back, description: 'The café is open.' } },
    ['door.open has no French description'],
  ],
])('a machine with %s is judged as such', (_, states, faults) => {
  expect(structuralFaults(doorWith(states))).toEqual(faults);
});
