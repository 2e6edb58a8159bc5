import { TestModel } from '@xstate/test';
import { simulate } from '#tests/paths/support/trace.ts';

/** Past this, a new path is easier to read, and to run again alone, than a longer one. */
const MOST_MOVES = 40;

const resolve = (value, ...args) => (typeof value === 'function' ? value(...args) : value);

/**
 * A browser model is a real machine and the moves that a user or the network can make on it. Its
 * `scene` holds what the machine does not know: the page that is open, what the server has.
 *
 * - `starts` and `moves` map a name to `{ when, input, events, scene }`. Each part is a value, or a
 *   function of the scene and the snapshot. `events` are all that one gesture sends; `input` means
 *   that a page loads, so the machine starts afresh; `scene` is what the move changes there.
 *   Without `when`, a move is possible whenever the machine takes its first event.
 * - `reaction` gives what the rest of the app does in answer, as one more move.
 */
function make(model, move, from) {
  const read = (part) => resolve(move[part], from.scene, from.state);
  const steps = move.input ? [model.start(read('input'))] : [];
  const latest = () => steps.at(-1)?.state ?? from.state;
  for (const event of read('events') ?? []) steps.push(model.next(latest(), event));

  const here = { status: 'active', state: latest(), scene: { ...from.scene, ...read('scene') } };
  const reaction = model.reaction?.(here.scene, here.state);
  const end = reaction ? make(model, reaction, here) : { ...here, taken: [] };
  return { ...end, taken: [...steps.flatMap(({ transitions }) => transitions), ...end.taken] };
}

function possibleMoves(model, { scene, state }) {
  if (state === undefined) return Object.keys(model.starts);
  const isPossible = ({ when, events }) =>
    when ? when(scene, state) : state.can(resolve(events, scene, state)[0]);
  return Object.keys(model.moves).filter((name) => isPossible(model.moves[name]));
}

const keyOf = ({ state, scene }) => JSON.stringify([state?.value, scene]);
const goalsOf = ({ event, state }) => [event.type, ...state.taken];

/** The fewest steps that end in something new. A dead end comes last, since it costs a new path. */
function nextLeg(from, stepsFrom, reached) {
  const seen = new Set([keyOf(from)]);
  const queue = [{ at: from, steps: [] }];
  let toDeadEnd;
  for (const { at, steps } of queue) {
    for (const next of stepsFrom(at)) {
      const leg = [...steps, next];
      if (goalsOf(next).some((goal) => !reached.has(goal))) {
        if (stepsFrom(next.state).length > 0) return leg;
        toDeadEnd ??= leg;
      }
      if (!seen.has(keyOf(next.state))) queue.push({ at: next.state, steps: leg });
      seen.add(keyOf(next.state));
    }
  }
  return toDeadEnd;
}

/** A few long paths, which go on until no move and no transition within reach is left untried. */
function coveringTours(logic, { events }) {
  const stepsFrom = (at) =>
    events(at).map((event) => ({ event, state: logic.transition(at, event) }));
  const reached = new Set();
  const tours = [];
  for (;;) {
    const steps = [];
    let state = logic.getInitialSnapshot();
    while (steps.length < MOST_MOVES) {
      const leg = nextLeg(state, stepsFrom, reached);
      if (leg === undefined) break;
      for (const goal of leg.flatMap(goalsOf)) reached.add(goal);
      steps.push(...leg);
      state = steps.at(-1).state;
    }
    if (steps.length === 0) return tours;
    tours.push({ state, steps, weight: steps.length });
  }
}

/** Each step's state is `{ state, scene, taken }`, where `taken` names the move's transitions. */
export function generateTours(definition) {
  const model = { ...definition, ...simulate(definition.machine) };
  const logic = {
    getInitialSnapshot: () => ({ status: 'active', scene: model.scene, taken: [] }),
    transition: (from, { type }) => make(model, model.starts[type] ?? model.moves[type], from),
  };
  return new TestModel(logic, {
    events: (at) => possibleMoves(model, at).map((type) => ({ type })),
    serializeState: ({ state }) => JSON.stringify(state.value),
    serializeEvent: ({ type }) => type,
    stateMatcher: ({ state }, key) => key === 'always' || state.matches(key),
  }).getPaths(coveringTours);
}
