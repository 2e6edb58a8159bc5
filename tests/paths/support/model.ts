import { TestModel } from '@xstate/test';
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
  function stepsFrom(state) {
    if (!known.has(state)) known.set(state, state.status === 'active' ? offersAt(state) : []);
    return known.get(state);
  }

  /** Every step that can follow `origin`, nearest first, each with the route that ends on it. */
  function* explore(origin, depth = Infinity) {
    const keyOf = (state) => JSON.stringify([state.value, facts(state.context)]);
    const seen = new Set([keyOf(origin)]);
    const queue = [{ state: origin, route: [] }];
    for (const { state, route } of queue) {
      if (route.length >= depth) return;
      for (const step of stepsFrom(state)) {
        const longer = [...route, step];
        yield { step, route: longer };
        if (!step.isWeighed || seen.has(keyOf(step.state))) continue;
        seen.add(keyOf(step.state));
        queue.push({ state: step.state, route: longer });
      }
    }
  }
  return { first: start(input), explore };
}

const graphs = new WeakMap();

function graphFor(model) {
  if (!graphs.has(model)) graphs.set(model, graphOf(model));
  return graphs.get(model);
}

/** Every move that the model offers in every situation, the ignored ones included. */
export function offersOf(model) {
  const { first, explore } = graphFor(model);
  return Array.from(explore(first.state), ({ step }) => step);
}

/** Walks to the nearest step that has something new, again and again; then starts afresh. */
function coveringWalks(model, goalsOf) {
  const { first, explore } = graphFor(model);
  const { maxSteps = 30 } = model;
  const wanted = new Set(offersOf(model).flatMap((step) => (step.isWeighed ? goalsOf(step) : [])));
  const isWanted = (step) => step.isWeighed && goalsOf(step).some((goal) => wanted.has(goal));

  function nearest(state, depth) {
    if (wanted.size === 0) return undefined;
    for (const { step, route } of explore(state, depth)) if (isWanted(step)) return route;
    return undefined;
  }

  const walks = [];
  do {
    const steps = [first];
    let route = nearest(first.state);
    while (route) {
      steps.push(...route);
      for (const goal of route.flatMap(goalsOf)) wanted.delete(goal);
      route = nearest(steps.at(-1).state, maxSteps + 1 - steps.length);
    }
    walks.push({ steps, state: steps.at(-1).state, weight: steps.length - 1 });
  } while (wanted.size > 0);
  return walks;
}

/**
 * A few long paths, always the same, that between them reach every goal within the model's reach.
 * By default a goal is a move with the transitions that it takes and the way its guards come out.
 * Each step is as `simulate` gives it, with the snapshot that it starts `from`.
 */
export function generatePaths(model, goalsOf = combinationsIn(model)) {
  const testModel = new TestModel(model.machine, {
    serializeState: (state) => JSON.stringify(state.value),
    serializeEvent: (event) => event.move ?? event.type,
    stateMatcher: (state, key) => state.matches(key),
  });
  return testModel.getPaths(() => coveringWalks(model, goalsOf));
}

function combinationsIn({ cases = () => undefined }) {
  return ({ event: { move }, from, transitions, guards }) => [
    JSON.stringify([move, transitions, guards, cases(from, move)]),
  ];
}

export const movesOf = (path) => path.steps.flatMap(({ event }) => event.move ?? []);

export const transitionsTaken = (path) => path.steps.flatMap(({ transitions }) => transitions);
