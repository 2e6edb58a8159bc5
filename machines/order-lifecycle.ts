import { setup } from 'xstate';

export type OrderLifecycleEvent = { type: 'pay' } | { type: 'deliver' };

/** A state's name is the order's stored `status`, and an event's is its history row's `type`. */
export const orderLifecycleMachine = setup({
  types: { events: {} as OrderLifecycleEvent },
}).createMachine({
  id: 'orderLifecycle',
  description:
    "La vie d'une commande, telle que le serveur l'applique. Chaque passage est inscrit dans son historique, avec sa date et son auteur.",
  initial: 'new',
  states: {
    new: {
      description: "La commande est passée et son stock est réservé. Rien n'est encore encaissé.",
      on: {
        pay: {
          target: 'paid',
          description: "Un administrateur note que l'argent a été encaissé.",
        },
      },
    },
    paid: {
      description: "L'argent est encaissé. Il reste à noter la remise du colis.",
      on: {
        deliver: {
          target: 'delivered',
          description:
            'Un administrateur note que le colis a été remis. Seule une commande payée peut être livrée.',
        },
      },
    },
    delivered: {
      description: 'La commande est payée et livrée : elle est terminée.',
      type: 'final',
    },
  },
});
