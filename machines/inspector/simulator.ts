import {
  createMachine,
  getStateNodes,
  initialTransition,
  pathToStateValue,
  transition,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyStateNode,
  type AnyStateNodeConfig,
  type AnyTransitionDefinition,
} from 'xstate';
import { chartOf, transitionIdOf, type ChartTransition } from './chart.ts';

/** Eventless transitions wait for this event, so that they are taken one by one and cannot loop. */
const AT_ONCE = 'simulation.always';

/** One way to go on: a trigger, with an answer to each guard that it meets. */
export interface Move {
  /** The one that the trigger takes first, then those of other regions. */
  transitions: [ChartTransition, ...ChartTransition[]];
  to: AnyMachineSnapshot;
}

export interface Simulator {
  /** At the initial state, or at the state that these keys lead to from the root. */
  start: (keys?: string[]) => AnyMachineSnapshot;
  movesFrom: (snapshot: AnyMachineSnapshot) => Move[];
}

export function activeStatesOf({ machine, value }: AnyMachineSnapshot): string[] {
  const { root } = machine as AnyStateMachine;
  return [...new Set(getStateNodes(root, value as string).map(({ id }) => id))];
}

/** The same states and transitions, with no work. Each transition's one action is its own id. */
function inertCopyOf(node: AnyStateNode, ask: (id: string) => boolean): AnyStateNodeConfig {
  const copy = (original: AnyTransitionDefinition): object => {
    const id = transitionIdOf(original);
    return {
      target: original.target?.map((target) => `#${target.id}`),
      reenter: original.reenter,
      guard: original.guard === undefined ? undefined : () => ask(id),
      actions: id,
    };
  };
  const triggers = [...node.transitions, [AT_ONCE, node.always ?? []] as const];
  return {
    id: node.id,
    type: node.type,
    history: node.history,
    initial: node.type === 'compound' ? node.initial.target[0]?.key : undefined,
    on: Object.fromEntries(triggers.map(([type, rivals]) => [type, rivals.map(copy)])),
    states: Object.fromEntries(
      Object.values(node.states).map((child) => [child.key, inertCopyOf(child, ask)]),
    ),
  };
}

/** XState decides what each trigger does. The simulator only tries every answer to its guards. */
export function createSimulator(machine: AnyStateMachine): Simulator {
  const { transitions } = chartOf(machine);
  let answers = new Map<string, boolean>();
  const inert: AnyStateMachine = createMachine(
    inertCopyOf(machine.root, (id) => {
      if (!answers.has(id)) answers.set(id, false);
      return answers.get(id) === true;
    }) as object,
  );

  /** The last outcome is the one in which every guard not yet answered says no. */
  function outcomes(from: AnyMachineSnapshot, type: string, given: [string, boolean][]): Move[] {
    answers = new Map(given);
    const [to, actions] = transition(inert, from, { type }) as [
      AnyMachineSnapshot,
      { type: string }[],
    ];
    const asked = [...answers];
    const others = asked.flatMap(([id], rank) =>
      rank < given.length ? [] : outcomes(from, type, [...asked.slice(0, rank), [id, true]]),
    );
    const [first, ...rest] = actions.flatMap((action) =>
      transitions.filter(({ id }) => id === action.type),
    );
    return first ? [...others, { transitions: [first, ...rest], to }] : others;
  }

  return {
    start: (keys = []) =>
      (keys.length === 0
        ? initialTransition(inert)[0]
        : inert.resolveState({ value: pathToStateValue(keys), context: {} })) as AnyMachineSnapshot,
    movesFrom: (snapshot) => {
      if (snapshot.status !== 'active') return [];
      const active = activeStatesOf(snapshot);
      const guardsOf = (move: Move): number => move.transitions.filter((one) => one.guard).length;
      const atOnce = outcomes(snapshot, AT_ONCE, []).filter((move) => guardsOf(move) < 2);
      // A state that is left whatever the guards say hears no event.
      if (atOnce.some((move) => guardsOf(move) === 0)) return atOnce;
      const types = transitions
        .filter(({ source }) => active.includes(source))
        .filter(({ trigger }) => trigger.kind !== 'always' && trigger.kind !== 'stateDone')
        .sort((one, other) => active.indexOf(other.source) - active.indexOf(one.source))
        .map(({ eventType }) => eventType);
      return [...[...new Set(types)].flatMap((type) => outcomes(snapshot, type, [])), ...atOnce];
    },
  };
}
