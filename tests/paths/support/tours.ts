/**
 * Makes the paths of every model, for real actors and for the browser alike. It knows only a graph:
 *
 * - `first` is the step that starts every path. A step holds the `state` that it leads to.
 * - `stepsFrom(state)` gives the steps that can follow a state.
 * - `keyOf(state)` is the same for states that need no separate visit.
 */

/** Every route from `origin` that ends on a step not yet seen, shortest first. */
export function* routesFrom(origin, { stepsFrom, keyOf }, depth = Infinity) {
  const seen = new Set([keyOf(origin)]);
  const queue = [{ state: origin, route: [] }];
  for (const { state, route } of queue) {
    if (route.length >= depth) return;
    for (const step of stepsFrom(state)) {
      const longer = [...route, step];
      yield longer;
      const key = keyOf(step.state);
      if (!seen.has(key)) queue.push({ state: step.state, route: longer });
      seen.add(key);
    }
  }
}

/**
 * A few long paths, always the same, that between them reach every goal within reach. Each walks to
 * the nearest step with a new goal, again and again, and looks for nothing past `maxSteps`.
 */
export function coveringTours(graph, { goalsOf, maxSteps }) {
  const { first, stepsFrom } = graph;
  const wanted = new Set();
  for (const route of routesFrom(first.state, graph)) {
    for (const goal of goalsOf(route.at(-1))) wanted.add(goal);
  }

  /** A dead end comes last, since it costs a new path. */
  function nearest(state, depth) {
    if (wanted.size === 0) return undefined;
    let toDeadEnd;
    for (const route of routesFrom(state, graph, depth)) {
      const step = route.at(-1);
      if (!goalsOf(step).some((goal) => wanted.has(goal))) continue;
      if (stepsFrom(step.state).length > 0) return route;
      toDeadEnd ??= route;
    }
    return toDeadEnd;
  }

  const tours = [];
  do {
    const steps = [first];
    let route = nearest(first.state);
    while (route) {
      steps.push(...route);
      for (const goal of route.flatMap(goalsOf)) wanted.delete(goal);
      route = nearest(steps.at(-1).state, maxSteps + 1 - steps.length);
    }
    tours.push({ steps, state: steps.at(-1).state, weight: steps.length - 1 });
  } while (wanted.size > 0);
  return tours;
}
