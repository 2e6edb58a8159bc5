import { expect, test } from 'vitest';
import { modeMessages } from '#domain/messages/inspector-modes.ts';
import { CHARTS } from '#machines/inspector/link.ts';
import { pathsOf } from '#machines/inspector/paths.ts';
import { pathStepLabel, positionLabel, stepLabel } from '#machines/inspector/step-labels.ts';
import { gate } from './sample-chart.ts';

test('a position names the innermost state of each region', () => {
  const active = ['', '.open', '.open.light', '.open.light.off', '.open.bell', '.open.bell.mute'];
  const ids = active.map((path) => `gate${path}`);
  expect(positionLabel(gate, ids)).toBe('off · mute');
});

test('a step names its trigger, then each condition that held, once', () => {
  const [knock, friend] = ['gate.shut on knock', 'gate.choosing always #1'];
  expect(stepLabel(gate, [knock, friend, friend])).toBe('Knock, si isFriend');
  expect(stepLabel(gate, [knock, 'gate.choosing always #3'])).toBe('Knock');
  expect(stepLabel(gate, ['gate.shut on look'])).toBe('Look, si isDay');
  expect(stepLabel(gate, [])).toBe(modeMessages.start);
});

test("a path's step is its start, an event turned down, or a move", () => {
  const labelOf = (eventType, ...transitions) => pathStepLabel(gate, { eventType, transitions });
  expect(labelOf('xstate.init', 'gate.choosing always #1')).toBe(modeMessages.start);
  expect(labelOf('look')).toBe(modeMessages.paths.refused('look'));
  expect(labelOf('knock', 'gate.shut on knock')).toBe('Knock');
});

test('the stored paths unpack into steps of their chart', () => {
  const { transitions } = CHARTS.find(({ id }) => id === 'connection');
  const [first, ...steps] = pathsOf('connection').flatMap((path) => path.steps);
  expect(first).toEqual({
    eventType: 'xstate.init',
    transitions: [],
    states: ['connection', 'connection.online'],
  });
  expect(steps.map((step) => step.transitions)).toEqual(
    expect.arrayContaining(transitions.map(({ id }) => [id])),
  );
  expect(pathsOf('unknown')).toEqual([]);
});
