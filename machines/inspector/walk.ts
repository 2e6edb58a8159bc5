import { assign, setup } from 'xstate';

interface WalkInput {
  /** How many steps each path has, its start included. */
  lengths: number[];
}

interface WalkContext extends WalkInput {
  path: number;
  step: number;
}

type WalkEvent = { type: 'path.chosen'; path: number } | { type: 'step.chosen'; step: number };

export const walkMachine = setup({
  types: { input: {} as WalkInput, context: {} as WalkContext, events: {} as WalkEvent },
  guards: {
    isOnPath: ({ context }, step: number) =>
      step >= 0 && step < (context.lengths[context.path] ?? 0),
  },
  actions: {
    keepPath: assign((_, path: number) => ({ path, step: 0 })),
    keepStep: assign((_, step: number) => ({ step })),
  },
}).createMachine({
  id: 'walk',
  description: "L'analyste suit, pas à pas, un des chemins que les tests rejouent.",
  context: ({ input }) => ({ ...input, path: 0, step: 0 }),
  initial: 'choosing',
  on: {
    'path.chosen': {
      description: 'Un chemin commence toujours à son départ.',
      target: '.walking',
      actions: { type: 'keepPath', params: ({ event }) => event.path },
    },
  },
  states: {
    choosing: { description: "Aucun chemin n'est choisi." },
    walking: {
      description: "Le schéma montre l'étape choisie.",
      on: {
        'step.chosen': {
          guard: { type: 'isOnPath', params: ({ event }) => event.step },
          actions: { type: 'keepStep', params: ({ event }) => event.step },
        },
      },
    },
  },
});
