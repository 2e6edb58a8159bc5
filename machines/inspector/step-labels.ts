import { modeMessages } from '#domain/messages/inspector-modes.ts';
import type { Chart } from './chart.ts';
import { stateLabel, transitionLabel, triggerLabel } from './labels.ts';
import type { PathStep } from './paths.ts';

/** The innermost active states: one for each parallel region. */
export function positionLabel(chart: Chart, stateIds: readonly string[]): string {
  const active = chart.states.filter(({ id }) => stateIds.includes(id));
  return active
    .filter(({ id }) => !active.some(({ parent }) => parent === id))
    .map((state) => stateLabel(chart.id, state))
    .join(' · ');
}

/** The trigger of a step, then each condition that decided where it led. */
export function stepLabel(chart: Chart, transitionIds: readonly string[]): string {
  const taken = transitionIds.flatMap((id) => chart.transitions.filter((one) => one.id === id));
  const labels = taken
    .filter((transition, rank) => rank === 0 || transition.guard !== undefined)
    .map((transition) => transitionLabel(chart.id, transition));
  const label = [...new Set(labels)].join(', ') || modeMessages.start;
  return label.charAt(0).toUpperCase() + label.slice(1);
}

export function pathStepLabel(chart: Chart, { eventType, transitions }: PathStep): string {
  if (eventType === 'xstate.init') return modeMessages.start;
  const refused = chart.transitions.find((one) => one.eventType === eventType);
  return transitions.length === 0 && refused
    ? modeMessages.paths.refused(triggerLabel(chart.id, refused))
    : stepLabel(chart, transitions);
}
