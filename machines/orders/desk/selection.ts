import { selectionSetup, startSelection } from './selection-setup.ts';

export const orderSelectionMachine = selectionSetup.createMachine({
  id: 'orderSelection',
  description:
    'Confirmer, expédier, terminer ou annuler plusieurs commandes à la fois, avec un résultat pour chacune.',
  context: ({ input }) => startSelection(input),
  initial: 'ticking',
  states: {
    ticking: {
      description: "Les commandes cochées le restent d'une page et d'un filtre à l'autre.",
      on: {
        'orders.ticked': [
          {
            guard: { type: 'hasRoom', params: ({ event }) => event.orders },
            actions: [{ type: 'tick', params: ({ event }) => event.orders }, 'storeTicks'],
          },
          { description: 'Un avis donne la limite.', actions: 'announceLimit' },
        ],
        'orders.unticked': {
          actions: [{ type: 'untick', params: ({ event }) => event.orders }, 'storeTicks'],
        },
        'action.chosen': {
          guard: 'hasTicks',
          target: 'preparing',
          actions: { type: 'keepChoice', params: ({ event }) => event },
        },
      },
    },
    preparing: {
      description: 'Les commandes sont récapitulées ; une expédition demande le transporteur.',
      on: {
        'field.typed': { actions: { type: 'keepField', params: ({ event }) => event } },
        'trackingNumber.typed': {
          actions: [{ type: 'keepTrackingNumber', params: ({ event }) => event }, 'storeTicks'],
        },
        'action.confirmed': [
          {
            description: 'Le champ en cause le dit, et rien ne part.',
            guard: 'repeatsNumber',
            actions: 'countRefusal',
          },
          { target: 'moving' },
        ],
        'dialog.dismissed': 'ticking',
      },
    },
    moving: {
      description:
        "Le serveur traite chaque commande à part : un échec n'arrête pas les autres. Sans réponse, elles sont relues.",
      tags: 'busy',
      entry: 'forgetFailure',
      invoke: {
        id: 'moveOrders',
        src: 'moveOrders',
        input: ({ context }) => context,
        onDone: {
          target: 'reporting',
          actions: [
            { type: 'keepResults', params: ({ event }) => event.output },
            'storeTicks',
            'refresh',
          ],
        },
        onError: {
          description: 'La saisie est gardée. Réessayer ne traite jamais une commande deux fois.',
          target: 'preparing',
          actions: [
            { type: 'keepFailure', params: ({ event }) => event },
            'countRefusal',
            'refresh',
          ],
        },
      },
    },
    reporting: {
      description:
        "Chaque commande a son résultat, et reste cochée pour l'étape suivante, sauf annulation.",
      on: {
        'failures.unticked': { target: 'ticking', actions: ['untickFailures', 'storeTicks'] },
        'dialog.dismissed': { target: 'ticking', actions: ['untickCancelled', 'storeTicks'] },
      },
    },
  },
});
