import { expect, test } from 'vitest';
import { createActor, SimulatedClock, createMachine } from 'xstate';
import { CALL_INTERVAL, createReporter } from '#machines/inspector/live-reporter.ts';
import { redact } from '#machines/inspector/redact.ts';
import { disclosureMachine } from '#machines/shared/disclosure.ts';

function arrange(machine = disclosureMachine) {
  const actor = createActor(machine).start();
  const clock = new SimulatedClock();
  const posted = [];
  const roster = { actors: new Set([actor]), listeners: new Set() };
  const { hear } = createReporter({ tab: 'a', roster, clock, post: (one) => posted.push(one) });
  const ask = () => hear({ type: 'inspector.asked' });
  const reports = (type) => {
    posted.length = 0;
    actor.send({ type });
    return posted.length > 0;
  };
  return { clock, hear, ask, reports };
}

test('a tab reports only between the request and the departure of an inspector', () => {
  const { hear, ask, reports } = arrange();
  expect(reports('toggled')).toBe(false);
  ask();
  expect(reports('toggled')).toBe(true);
  hear({ type: 'inspector.left' });
  expect(reports('toggled')).toBe(false);
});

test('a tab stops when its call gets no answer', () => {
  const { clock, ask, reports } = arrange();
  ask();
  clock.increment(CALL_INTERVAL);
  ask();
  clock.increment(CALL_INTERVAL);
  expect(reports('toggled')).toBe(true);
  clock.increment(CALL_INTERVAL);
  expect(reports('toggled')).toBe(false);
});

test('keystrokes cannot be counted', () => {
  const { ask, reports } = arrange(createMachine({ on: { typed: { actions: 'keep' } } }));
  ask();
  expect(['typed', 'typed', 'typed'].map(reports)).toEqual([true, false, false]);
});

test('only what is listed passes, in its place and with its type', () => {
  const context = {
    app: { token: 'secret' },
    user: { name: 'secret', token: 'secret', isAdmin: false },
    lines: [{ name: 'Croquettes', qty: 2, note: 'secret' }],
    failure: Object.assign(new Error('secret'), { status: 409, body: { number: 7 } }),
    values: { phone: 20123456 },
    orderNumber: 7,
    total: 'secret',
    constructor: { name: 'secret' },
  };
  expect(redact(context)).toEqual({
    shown: {
      user: { isAdmin: false },
      lines: [{ name: 'Croquettes', qty: 2 }],
      failure: { status: 409 },
    },
    hidden: ['values', 'orderNumber', 'total', 'constructor'],
  });
});
