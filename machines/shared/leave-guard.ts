import { assign, fromCallback, setup, type EventObject } from 'xstate';
import type { Departure, Services } from '#machines/ports.ts';

interface LeaveGuardContext {
  app: Services;
  departure?: Departure;
}

type LeaveGuardEvent =
  | { type: 'form.edited' }
  | { type: 'form.saved' }
  | { type: 'form.closed' }
  | { type: 'departure.attempted'; departure: Departure }
  | { type: 'departure.confirmed' }
  | { type: 'departure.cancelled' };

export const leaveGuardMachine = setup({
  types: {
    input: {} as { app: Services },
    context: {} as LeaveGuardContext,
    events: {} as LeaveGuardEvent,
  },
  actors: {
    holdNavigation: fromCallback<EventObject, Services>(({ input, sendBack }) =>
      input.navigation.hold((departure) => {
        sendBack({ type: 'departure.attempted', departure });
      }),
    ),
  },
  actions: {
    keepDeparture: assign((_, departure: Departure) => ({ departure })),
    resumeDeparture: ({ context }) => context.departure?.resume(),
  },
}).createMachine({
  id: 'leaveGuard',
  description: 'Quitter un formulaire modifié demande une confirmation.',
  context: ({ input }) => input,
  initial: 'free',
  states: {
    free: {
      id: 'free',
      description: "Il n'y a rien à perdre : la navigation est libre.",
      on: { 'form.edited': 'guarding' },
    },
    guarding: {
      description: 'Tout changement de page est retenu ; recharger ou fermer demande aussi.',
      invoke: {
        id: 'holdNavigation',
        src: 'holdNavigation',
        input: ({ context }) => context.app,
        onError: { description: 'Le navigateur ne peut rien retenir.', target: 'free' },
      },
      initial: 'editing',
      on: {
        'form.closed': { description: 'Le formulaire a disparu (déconnexion).', target: 'free' },
      },
      states: {
        editing: {
          description: 'La saisie continue.',
          on: {
            'form.saved': '#free',
            'departure.attempted': {
              target: 'asking',
              actions: { type: 'keepDeparture', params: ({ event }) => event.departure },
            },
          },
        },
        asking: {
          description: "La question est posée ; l'adresse et la saisie n'ont pas bougé.",
          on: {
            'departure.cancelled': 'editing',
            'departure.confirmed': { target: 'editing', actions: 'resumeDeparture' },
            'form.saved': {
              description: "L'enregistrement a abouti entre-temps : le départ reprend.",
              target: '#free',
              actions: 'resumeDeparture',
            },
          },
        },
      },
    },
  },
});
