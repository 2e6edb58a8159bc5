import { chartOf, transitionIdOf } from '#machines/inspector/chart.ts';
import { guardOutcomeOf, transitionsUnder } from './trace.ts';

/** What there is to reach in a machine, and what real actors have reached of it so far. */
export function createCoverage(machine) {
  const { states, transitions } = chartOf(machine);
  const idsOf = (items) => items.map(({ id }) => id);
  const goals = {
    states: idsOf(states.filter(({ type }) => type !== 'history')),
    transitions: idsOf(transitions),
    'guard outcomes': transitionsUnder(machine.root)
      .filter(({ guard }) => guard !== undefined)
      .map(transitionIdOf)
      .flatMap((id) => [guardOutcomeOf(id, true), guardOutcomeOf(id, false)]),
    onError: idsOf(transitions.filter(({ trigger }) => trigger.kind === 'error')),
  };
  const reached = new Set();
  const gapsIn = (ids) => ids.filter((id) => !reached.has(id));
  return {
    add(trace) {
      for (const id of [...trace.states, ...trace.transitions, ...trace.guards]) reached.add(id);
    },
    gaps: () => [
      ...gapsIn(goals.states).map((id) => `state ${id}`),
      ...gapsIn(goals.transitions).map((id) => `transition ${id}`),
      ...gapsIn(goals['guard outcomes']),
    ],
    figures: () =>
      Object.fromEntries(
        Object.entries(goals).map(([kind, ids]) => [
          kind,
          { reached: ids.length - gapsIn(ids).length, total: ids.length },
        ]),
      ),
  };
}
