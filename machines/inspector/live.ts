import { assign, fromCallback, setup, type EventObject } from 'xstate';
import type { Ports } from '#machines/ports.ts';
import type { LiveActor, LiveStep, ShopReport } from './live-messages.ts';

/** For each machine, so that a busy one does not push out the steps of the others. */
export const MAX_STEPS = 100;

export interface NumberedStep extends LiveStep {
  number: number;
}

interface LiveInput {
  app: Pick<Ports, 'live'>;
}

interface LiveContext extends LiveInput {
  actors: LiveActor[];
  /** The newest comes first. */
  steps: NumberedStep[];
  chosenActor?: string;
  chosenStep?: NumberedStep;
}

type LiveEvent =
  | ShopReport
  | { type: 'actor.chosen'; id: string }
  | { type: 'step.chosen'; step?: NumberedStep }
  | { type: 'following.stopped' }
  | { type: 'following.resumed' };

/** What a chart shows: the step that was picked, else the actor picked, else the last to move. */
export function focusOf(
  { actors, steps, chosenActor, chosenStep }: LiveContext,
  machine: string,
): { actor?: LiveActor; step?: NumberedStep; isPast: boolean } {
  if (chosenStep?.actor.machine === machine) {
    return { actor: chosenStep.actor, step: chosenStep, isPast: true };
  }
  const running = actors.filter((actor) => actor.machine === machine);
  const preferred = [chosenActor, ...steps.map((step) => step.actor.id)];
  const actor = preferred.flatMap((id) => running.filter((one) => one.id === id))[0] ?? running[0];
  return { actor, step: steps.find((step) => step.actor.id === actor?.id), isPast: false };
}

export const liveMachine = setup({
  types: { input: {} as LiveInput, context: {} as LiveContext, events: {} as LiveEvent },
  actors: {
    followShop: fromCallback<EventObject, LiveInput['app']>(({ input, sendBack }) => {
      if (!input.live) throw new Error('This browser has no channel between tabs.');
      return input.live.follow(sendBack);
    }),
  },
  guards: {
    hasActors: ({ context }) => context.actors.length > 0,
    hasNoActor: ({ context }) => context.actors.length === 0,
  },
  actions: {
    keepActors: assign(({ context }, { tab, actors }: { tab: string; actors: LiveActor[] }) => ({
      actors: [...context.actors.filter((actor) => actor.tab !== tab), ...actors].sort(
        (one, other) => one.tab.localeCompare(other.tab),
      ),
    })),
    keepStep: assign(({ context: { actors, steps } }, step: LiveStep) => {
      const tooOld = steps.filter(({ actor }) => actor.machine === step.actor.machine)[
        MAX_STEPS - 1
      ];
      const number = (steps[0]?.number ?? 0) + 1;
      return {
        actors: actors.map((actor) => (actor.id === step.actor.id ? step.actor : actor)),
        steps: [{ ...step, number }, ...steps.filter((one) => one !== tooOld)],
      };
    }),
    chooseActor: assign((_, id: string) => ({ chosenActor: id, chosenStep: undefined })),
    chooseStep: assign((_, { step }: { step?: NumberedStep }) => ({ chosenStep: step })),
    forgetActors: assign({ actors: [] }),
  },
}).createMachine({
  id: 'live',
  description: "L'inspecteur suit la boutique ouverte dans un autre onglet du même navigateur.",
  context: ({ input }) => ({ ...input, actors: [], steps: [] }),
  initial: 'following',
  on: {
    'step.chosen': {
      description: 'Le schéma montre une étape passée, ou revient au direct.',
      actions: { type: 'chooseStep', params: ({ event }) => event },
    },
  },
  states: {
    following: {
      description: 'Les onglets de la boutique racontent ce qui se passe, sans rien de personnel.',
      invoke: {
        id: 'followShop',
        src: 'followShop',
        input: ({ context }) => context.app,
        onError: 'unavailable',
      },
      exit: 'forgetActors',
      initial: 'waiting',
      on: {
        'actors.listed': { actions: { type: 'keepActors', params: ({ event }) => event } },
        'following.stopped': 'stopped',
      },
      states: {
        waiting: {
          description: 'Aucun onglet ne répond.',
          always: { guard: 'hasActors', target: 'watching' },
        },
        watching: {
          description: 'Le schéma suit la boutique.',
          always: { guard: 'hasNoActor', target: 'waiting' },
          on: {
            'step.taken': { actions: { type: 'keepStep', params: ({ event }) => event.step } },
            'actor.chosen': { actions: { type: 'chooseActor', params: ({ event }) => event.id } },
          },
        },
      },
    },
    stopped: {
      description: 'La boutique ne raconte plus rien. Les étapes reçues restent lisibles.',
      on: { 'following.resumed': 'following' },
    },
    unavailable: {
      description: 'Ce navigateur ne laisse pas ses onglets se parler.',
      on: { 'following.resumed': 'following' },
    },
  },
});
