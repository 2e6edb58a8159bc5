import { assign, setup } from 'xstate';
import type { OrderEventType, OrderStatus } from '#api/schema.d.ts';

export interface OrderLifecycleEvent {
  type: OrderEventType;
}

interface OrderLifecycleContext {
  /** Where `reopen` leads. The server reads it from the order's history. */
  paidFrom: OrderStatus | undefined;
}

/** What a transition asks for. The server does it, in the transaction that moves the order. */
export type OrderEffect = 'recordCourier' | 'restock' | 'withdrawSale' | 'refund' | 'unpay';

const doneByTheServer = (): void => undefined;

/** A payment that was noted by mistake is taken back: no money moved, so none is refunded. */
const REOPENING = [
  {
    description: 'Le colis est toujours en route, et personne ne doit rien.',
    guard: 'wasShipped',
    target: 'shipped',
    actions: 'unpay',
  },
  { guard: 'wasConfirmed', target: 'confirmed', actions: 'unpay' },
  { target: 'new', actions: 'unpay' },
] as const;

/** A state's name is the order's stored `status`, and an event's is its history row's `type`. */
export const orderLifecycleMachine = setup({
  types: {
    context: {} as OrderLifecycleContext,
    events: {} as OrderLifecycleEvent,
    tags: {} as 'closed',
  },
  guards: {
    wasShipped: ({ context }) => context.paidFrom === 'shipped',
    wasConfirmed: ({ context }) => context.paidFrom === 'confirmed',
  },
  actions: {
    keepOrigin: assign((_, paidFrom: OrderStatus) => ({ paidFrom })),
    recordCourier: doneByTheServer,
    restock: doneByTheServer,
    withdrawSale: doneByTheServer,
    refund: doneByTheServer,
    unpay: doneByTheServer,
  },
}).createMachine({
  id: 'orderLifecycle',
  description:
    "La vie d'une commande, telle que le serveur l'applique. Chaque passage est inscrit dans son historique, avec sa date et son auteur.",
  context: { paidFrom: undefined },
  initial: 'new',
  states: {
    new: {
      description: "La commande est passée et son stock est réservé. Rien n'est encore encaissé.",
      on: {
        confirm: { target: 'confirmed', description: 'Le client a confirmé au téléphone.' },
        pay: {
          target: 'paid',
          description: "La boutique a encaissé l'argent elle-même.",
          actions: { type: 'keepOrigin', params: 'new' },
        },
        cancel: {
          target: 'cancelled',
          description: 'Le client ou la boutique annule. Le stock revient aussitôt.',
          actions: ['restock', 'withdrawSale'],
        },
      },
    },
    confirmed: {
      description: 'Le client attend son colis, qui est à préparer.',
      on: {
        ship: {
          target: 'shipped',
          description: 'Le colis est remis au transporteur.',
          actions: 'recordCourier',
        },
        pay: {
          target: 'paid',
          description: "La boutique a encaissé l'argent elle-même.",
          actions: { type: 'keepOrigin', params: 'confirmed' },
        },
        cancel: {
          target: 'cancelled',
          description: 'Seule la boutique peut encore annuler. Le stock revient aussitôt.',
          actions: ['restock', 'withdrawSale'],
        },
      },
    },
    shipped: {
      description: 'Le colis est en route, avec un montant à encaisser.',
      on: {
        pay: {
          target: 'paid',
          description: 'Le client a payé le livreur.',
          actions: { type: 'keepOrigin', params: 'shipped' },
        },
        refuse: {
          target: 'refused',
          description: 'Le client refuse le colis. Le stock attend son retour.',
        },
      },
    },
    paid: {
      description: "L'argent est encaissé. Il reste à noter la remise du colis.",
      on: {
        deliver: {
          target: 'delivered',
          description: 'Le colis a été remis. Seule une commande payée peut être livrée.',
        },
        return: {
          target: 'returned',
          description: 'Le colis revient, et le client est remboursé.',
          actions: ['restock', 'withdrawSale', 'refund'],
        },
        reopen: REOPENING,
      },
    },
    delivered: {
      description: 'La commande est payée et livrée : elle est terminée, sauf retour.',
      tags: 'closed',
      on: {
        return: {
          target: 'returned',
          description: 'Le client rend ses articles, et il est remboursé.',
          actions: ['restock', 'withdrawSale', 'refund'],
        },
        reopen: REOPENING,
      },
    },
    refused: {
      description: "Le colis a été refusé à la porte. Il n'est pas encore revenu.",
      on: {
        return: {
          target: 'returned',
          description: "Le colis est de retour à la boutique. Rien n'avait été payé.",
          actions: ['restock', 'withdrawSale'],
        },
      },
    },
    cancelled: {
      description: 'La commande est annulée. Elle ne compte dans aucune vente.',
      tags: 'closed',
      type: 'final',
    },
    returned: {
      description:
        'Les articles sont revenus en stock, sauf les abîmés. La commande ne compte dans aucune vente.',
      tags: 'closed',
      type: 'final',
    },
  },
});

/** The events that a status allows, in the order of the chart. */
export function eventsFrom(status: OrderStatus): OrderEventType[] {
  const types = orderLifecycleMachine.states[status]?.ownEvents ?? [];
  return types.filter((type) => type !== '*');
}

/** Nothing more is expected of a closed order, though a delivered one may still come back. */
export function isClosed(status: OrderStatus): boolean {
  return orderLifecycleMachine.states[status]?.tags.includes('closed') === true;
}
