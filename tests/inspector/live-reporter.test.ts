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
  return { actor, roster, posted, clock, hear, ask, reports };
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

test('a tab lists its actors as they come and go, and tells each step', () => {
  const { actor, roster, posted, clock, hear, ask } = arrange();
  const seen = (one, state) => ({
    id: `a ${one.sessionId}`,
    tab: 'a',
    machine: 'disclosure',
    states: ['disclosure', `disclosure.${state}`],
    context: { shown: {}, hidden: [] },
  });
  const listed = (...actors) => ({ type: 'actors.listed', tab: 'a', actors });
  const called = { type: 'shop.called' };
  const later = createActor(disclosureMachine).start();

  hear({ type: 'inspector.left' });
  ask();
  roster.actors.add(later);
  for (const listener of roster.listeners) listener();
  roster.actors.delete(actor);
  for (const listener of roster.listeners) listener();
  for (const one of [actor, later]) one.send({ type: 'toggled' });
  later.send({ type: 'unknown' });
  clock.increment(CALL_INTERVAL);
  ask();
  hear({ type: 'inspector.left' });

  const step = { actor: seen(later, 'open'), transitions: ['disclosure.closed on toggled'], at: 0 };
  expect(posted).toEqual([
    called,
    listed(seen(actor, 'closed')),
    listed(seen(actor, 'closed'), seen(later, 'closed')),
    listed(seen(later, 'closed')),
    { type: 'step.taken', step },
    called,
    listed(seen(later, 'open')),
    listed(),
    called,
  ]);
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

test("the shop's figures and the catalogue's words all pass", () => {
  const line = { name: 'Collier', size: 'M', color: '#000000', qty: 1, price: 9 };
  const figures = { total: 12, isFree: true };
  const each = (names, value) => Object.fromEntries(names.split(' ').map((name) => [name, value]));
  const shown = {
    ...each('count highlighted index pageSize progress refusals total', 3),
    ...each('isFocused isHovered isUploading', true),
    ...each('listing quote rules settings view', figures),
    agreed: { lines: [line], quote: figures },
    outcome: { lines: [line], addedUnits: 1 },
    product: { name: 'Collier' },
    selection: { size: 'M', color: '#000000', qty: 1, picture: 0 },
  };
  const context = {
    ...shown,
    ...each('ports services', {}),
    settings: { ...figures, phone: 'secret' },
    candidate: { name: { token: 'secret' } },
    customer: null,
    user: 'secret',
    failure: undefined,
  };
  expect(redact(context)).toEqual({
    shown: { ...shown, candidate: {} },
    hidden: ['customer', 'user'],
  });
  for (const nothing of [null, 'secret'])
    expect(redact(nothing)).toEqual({ shown: {}, hidden: [] });
});
