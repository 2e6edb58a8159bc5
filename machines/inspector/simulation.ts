import { assign, setup, type AnyMachineSnapshot, type AnyStateMachine } from 'xstate';
import { createSimulator, type Move, type Simulator } from './simulator.ts';

interface SimulationInput {
  machine: AnyStateMachine;
  /** The keys of the state to start in, from the root down. */
  startAt?: string[];
}

interface SimulationContext {
  simulator: Simulator;
  start: AnyMachineSnapshot;
  history: Move[];
}

type SimulationEvent =
  | { type: 'move.chosen'; choice: Move }
  | { type: 'move.undone' }
  | { type: 'simulation.restarted' };

export function positionOf({ start, history }: SimulationContext): AnyMachineSnapshot {
  return history.at(-1)?.to ?? start;
}

export const simulationMachine = setup({
  types: {
    input: {} as SimulationInput,
    context: {} as SimulationContext,
    events: {} as SimulationEvent,
  },
  guards: { isFirstMove: ({ context }) => context.history.length === 1 },
  actions: {
    keepMove: assign(({ context }, move: Move) => ({ history: [...context.history, move] })),
    forgetLastMove: assign(({ context }) => ({ history: context.history.slice(0, -1) })),
    forgetMoves: assign({ history: [] }),
  },
}).createMachine({
  id: 'simulation',
  description: "L'analyste fait avancer un schéma à la main. Rien n'est envoyé ni enregistré.",
  context: ({ input }) => {
    const simulator = createSimulator(input.machine);
    return { simulator, start: simulator.start(input.startAt), history: [] };
  },
  initial: 'atStart',
  on: {
    'move.chosen': {
      target: '.underway',
      actions: { type: 'keepMove', params: ({ event }) => event.choice },
    },
  },
  states: {
    atStart: {
      description: "Le schéma est à son état initial, ou à l'état que nomme le lien.",
      entry: 'forgetMoves',
    },
    underway: {
      description: 'Chaque étape est gardée, et peut être annulée.',
      on: {
        'move.undone': [{ guard: 'isFirstMove', target: 'atStart' }, { actions: 'forgetLastMove' }],
        'simulation.restarted': 'atStart',
      },
    },
  },
});
