import { TestModel } from '@xstate/test';
import { coveringTours, routesFrom } from './tours.ts';
import { simulate } from './trace.ts';

export const done = (id, output) => ({ type: `xstate.done.actor.${id}`, output });
export const failed = (id, error) => ({ type: `xstate.error.actor.${id}`, error });

/** The move by which a delay, given by its name or its milliseconds, runs out. */
export const after = (delay) => (state) => {
  const timer = state._nodes.flatMap((node) => node.after).find((each) => each.delay === delay);
  return timer && { type: timer.eventType };
};

/**
 * A model is a real machine and the moves that the world can make on it. It holds no copy of the
 * chart: the machine alone decides which moves are possible, and where each leads.
 *
 * - `input` starts the machine. No action or invoked work runs while paths are made.
 * - `moves` maps a name to a sample event, or to a function of the snapshot that may give none.
 * - `facts` sums up, in a few values, the context that guards and moves read.
 * - `cases(snapshot, move)` tells apart situations in which the same move deserves another try.
 * - `maxSteps` is the length past which a path looks for nothing more.
 */
function graphOf({ machine, input, moves, facts = () => undefined }) {
  const { start, next } = simulate(machine);
  const known = new WeakMap();
  const offersAt = (state) =>
    Object.entries(moves).flatMap(([move, sample]) => {
      const event = typeof sample === 'function' ? sample(state) : sample;
      return event ? [{ ...next(state, { ...event, move }), from: state }] : [];
    });
  function offersFrom(state) {
    if (!known.has(state)) known.set(state, state.status === 'active' ? offersAt(state) : []);
    return known.get(state);
  }
  return {
    first: start(input),
    offersFrom,
    stepsFrom: (state) => offersFrom(state).filter(({ isWeighed }) => isWeighed),
    keyOf: (state) => JSON.stringify([state.value, facts(state.context)]),
  };
}

const graphs = new WeakMap();

function graphFor(model) {
  if (!graphs.has(model)) graphs.set(model, graphOf(model));
  return graphs.get(model);
}

/** Every move that the model offers in every situation, the ignored ones included. */
export function offersOf(model) {
  const graph = graphFor(model);
  const routes = routesFrom(graph.first.state, { ...graph, stepsFrom: graph.offersFrom });
  return Array.from(routes, (route) => route.at(-1));
}

/**
 * The paths that reach every goal of a model.
 * By default a goal is a move with the transitions that it takes and the way its guards come out.
 * Each step is as `simulate` gives it, with the snapshot that it starts `from`.
 */
export function generatePaths(model, goalsOf = combinationsIn(model)) {
  const testModel = new TestModel(model.machine, {
    serializeState: (state) => JSON.stringify(state.value),
    serializeEvent: (event) => event.move ?? event.type,
    stateMatcher: (state, key) => state.matches(key),
  });
  const { maxSteps = 30 } = model;
  return testModel.getPaths(() => coveringTours(graphFor(model), { goalsOf, maxSteps }));
}

function combinationsIn({ cases = () => undefined }) {
  return ({ event: { move }, from, transitions, guards }) => [
    JSON.stringify([move, transitions, guards, cases(from, move)]),
  ];
}

export const movesOf = (path) => path.steps.flatMap(({ event }) => event.move ?? []);

export const transitionsTaken = (path) => path.steps.flatMap(({ transitions }) => transitions);
