import { TestModel } from '@xstate/test';
import { getShortestPaths } from 'xstate/graph';

export const done = (id, output) => ({ type: `xstate.done.actor.${id}`, output });
export const failed = (id, error) => ({ type: `xstate.error.actor.${id}`, error });

/**
 * A model is a real machine and the moves that the world can make on it. It holds no copy of the
 * chart: the machine alone decides which moves are possible, and where each leads.
 *
 * - `input` starts the machine. No action or invoked work runs while paths are made.
 * - `moves` maps a name to a sample event, or to a function of the snapshot that may give none.
 * - `facts` sums up, in a few values, the context that guards read.
 */
export function generatePaths({ machine, input, moves, facts = () => undefined }) {
  const eventsFrom = (state) =>
    Object.entries(moves).flatMap(([move, sample]) => {
      const event = typeof sample === 'function' ? sample(state) : sample;
      return event && state.can(event) ? [{ ...event, move }] : [];
    });
  const model = new TestModel(machine, {
    input,
    events: eventsFrom,
    // With the move and its origin in the key, paths cover transitions, and not only states.
    serializeState: (state, event, previous) =>
      JSON.stringify([state.value, facts(state.context), event?.move, previous?.value]),
    serializeEvent: (event) => event.move ?? event.type,
    stateMatcher: (state, key) => state.matches(key),
  });
  return model.getPaths((logic, options) => getShortestPaths(logic, options));
}

export function movesOf(path) {
  return path.steps.flatMap(({ event }) => event.move ?? []);
}
