import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { chartOf } from '#machines/inspector/chart.ts';
import { mermaidOf } from '#machines/inspector/mermaid.ts';

test('nested, parallel, initial and final states keep their places', () => {
  const machine = createMachine({
    id: 'lamp',
    type: 'parallel',
    states: {
      bulb: {
        initial: 'on',
        states: {
          on: { on: { 'a:b': { guard: 'isOld', target: 'dead' } } },
          dead: { type: 'final' },
        },
      },
      shade: { on: { dusted: { actions: 'shine' } } },
    },
  });
  expect(mermaidOf(chartOf(machine))).toBe(`stateDiagram-v2
  state "lamp" as lamp {
    state "bulb" as lamp_bulb {
      state "on" as lamp_bulb_on
      [*] --> lamp_bulb_on
      state "dead" as lamp_bulb_dead
      lamp_bulb_dead --> [*]
    }
    --
    state "shade" as lamp_shade
  }
  lamp_bulb_on --> lamp_bulb_dead: a#58;b, si isOld
  lamp_shade --> lamp_shade: dusted
`);
});
