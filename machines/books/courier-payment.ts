import { BLANK_PAYMENT } from '#domain/books/payment-draft.ts';
import { courierPaymentSetup } from './courier-payment-setup.ts';

export const courierPaymentMachine = courierPaymentSetup.createMachine({
  id: 'courierPayment',
  description: "L'enregistrement du versement d'un transporteur, en cochant les colis qu'il règle.",
  context: ({ input }) => ({
    ...input,
    parcels: [],
    total: 0,
    draft: BLANK_PAYMENT,
    key: input.app.ids.idempotencyKey(),
    errors: {},
    refusals: 0,
  }),
  initial: 'loading',
  states: {
    loading: {
      description: "Les colis qu'aucun versement ne règle encore sont attendus.",
      tags: 'busy',
      entry: 'forgetFailure',
      invoke: {
        id: 'load',
        src: 'load',
        input: ({ context }) => context,
        onDone: {
          description: 'La première fois, les frais habituels du transporteur sont proposés.',
          target: 'ticking',
          actions: { type: 'keepParcels', params: ({ event }) => event.output },
        },
        onError: {
          target: 'unavailable',
          actions: { type: 'showFailure', params: ({ event }) => event },
        },
      },
    },
    unavailable: {
      description: "La cause de l'échec est affichée, avec un bouton pour réessayer.",
      on: { 'retry.requested': 'loading', 'connection.restored': 'loading' },
    },
    ticking: {
      description: 'La somme attendue suit les colis cochés et leurs frais.',
      on: {
        'parcels.ticked': { actions: { type: 'keepTicks', params: ({ event }) => event } },
        'fee.changed': { actions: { type: 'keepOwnFee', params: ({ event }) => event } },
        'field.changed': { actions: { type: 'keepField', params: ({ event }) => event } },
        'payment.submitted': [
          {
            description: "Aucun colis n'est coché, ou un montant est illisible.",
            guard: 'isIncomplete',
            actions: 'showErrors',
          },
          {
            description: "La somme reçue n'est pas la somme attendue.",
            guard: 'hasGap',
            target: 'confirmingGap',
          },
          { target: 'recording' },
        ],
      },
    },
    confirmingGap: {
      description: "Une boîte de dialogue montre l'écart, qui deviendra une anomalie à régler.",
      on: { 'gap.accepted': 'recording', 'gap.declined': 'ticking' },
    },
    recording: {
      description: 'Le serveur doit répondre ; un second appui est ignoré.',
      tags: 'busy',
      entry: 'forgetFailure',
      invoke: {
        id: 'record',
        src: 'record',
        input: ({ context }) => context,
        onDone: {
          target: 'recorded',
          actions: { type: 'conclude', params: ({ event }) => event.output },
        },
        onError: [
          {
            description: 'Un colis coché a changé : la liste est relue, et la saisie conservée.',
            guard: { type: 'isOutdated', params: ({ event }) => event },
            target: 'loading',
            actions: { type: 'sayWhatChanged', params: ({ event }) => event },
          },
          {
            description: "La saisie est conservée, et la renvoyer n'enregistre jamais deux fois.",
            target: 'ticking',
            actions: { type: 'showFailure', params: ({ event }) => event },
          },
        ],
      },
    },
    recorded: { description: 'Le versement est au journal.', type: 'final' },
  },
});
