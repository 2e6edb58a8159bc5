import { createMachine } from 'xstate';
import { chartOf } from '#machines/inspector/chart.ts';

/** One of everything that a chart can show. It has no glossary, so its names show as they are. */
export const gate = chartOf(
  createMachine({
    id: 'gate',
    initial: 'shut',
    on: { reset: '.shut', ping: { actions: 'answer' }, pong: { actions: 'answer' } },
    states: {
      gone: { type: 'final' },
      shut: {
        description: 'Rien ne passe.',
        invoke: { id: 'watch', src: 'watch', onError: 'choosing' },
        on: {
          knock: 'choosing',
          wait: { target: 'shut', reenter: true, description: 'Encore.' },
          look: { guard: 'isDay', actions: 'wave' },
        },
      },
      choosing: {
        always: [
          { guard: 'isFriend', target: 'open' },
          { guard: 'isFoe', target: 'gone' },
          { target: 'shut' },
        ],
      },
      open: {
        type: 'parallel',
        states: {
          light: {
            initial: 'on',
            states: { on: { always: { guard: 'isDay', target: 'off' } }, off: {} },
          },
          bell: {
            initial: 'mute',
            states: { mute: { initial: 'asleep', states: { asleep: {} } } },
          },
        },
      },
    },
  }),
);
