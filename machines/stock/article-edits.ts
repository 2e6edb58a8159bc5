import { articleEditsSetup } from './article-edits-setup.ts';

const SENDING = [
  { description: 'La valeur est la même.', guard: 'isUnchanged', actions: 'dropDraft' },
  { description: 'La cause est affichée sous la case.', guard: 'isUnclear', actions: 'showError' },
  { description: 'La valeur attend son tour.', actions: 'enqueue' },
] as const;

export const articleEditsMachine = articleEditsSetup.createMachine({
  id: 'articleEdits',
  description:
    'La correction des prix et des stocks dans la liste des produits. La saisie continue pendant les envois.',
  context: ({ input }) => ({ ...input, drafts: {}, queue: [], products: {} }),
  initial: 'idle',
  on: {
    'cell.typed': { guard: 'isOpen', actions: { type: 'keepText', params: ({ event }) => event } },
    'cell.restored': { description: 'La case reprend sa valeur.', actions: 'dropDraft' },
    'cell.submitted': [{ guard: 'isUntouched' }, ...SENDING],
    'cell.left': [
      { guard: 'isUntouched' },
      { description: 'Une valeur refusée ne repart que sur demande.', guard: 'wasRefused' },
      ...SENDING,
    ],
  },
  states: {
    idle: {
      description: "Aucun envoi n'est en cours.",
      always: { guard: 'hasQueue', target: 'saving' },
    },
    saving: {
      description: 'Une seule valeur est envoyée, avec la version du produit qui était affichée.',
      invoke: {
        id: 'save',
        src: 'save',
        input: ({ context }) => context,
        onDone: {
          description: 'La ligne est mise à jour, et reste à sa place.',
          target: 'idle',
          actions: [{ type: 'keepProduct', params: ({ event }) => event.output }, 'showSaved'],
        },
        onError: [
          {
            guard: { type: 'needsRereading', params: ({ event }) => event },
            target: 'rereading',
            actions: { type: 'noteSilence', params: ({ event }) => event },
          },
          {
            description: 'La saisie est conservée, avec la cause.',
            target: 'idle',
            actions: { type: 'showFailure', params: ({ event }) => event },
          },
        ],
      },
    },
    rereading: {
      description: 'Le produit a changé entre-temps, ou la réponse manque : il est relu.',
      invoke: {
        id: 'reread',
        src: 'reread',
        input: ({ context }) => context,
        onDone: [
          {
            description: 'La case porte déjà la valeur saisie.',
            guard: { type: 'holdsTyping', params: ({ event }) => event.output },
            target: 'idle',
            actions: [{ type: 'keepProduct', params: ({ event }) => event.output }, 'showSaved'],
          },
          {
            description: 'La nouvelle valeur est annoncée. Valider de nouveau la remplace.',
            guard: { type: 'hasMoved', params: ({ event }) => event.output },
            target: 'idle',
            actions: [
              { type: 'keepProduct', params: ({ event }) => event.output },
              { type: 'showMoved', params: ({ event }) => event.output },
            ],
          },
          {
            description: "L'envoi n'a rien écrit : la saisie est conservée, avec la cause.",
            guard: 'wasUnanswered',
            target: 'idle',
            actions: [{ type: 'keepProduct', params: ({ event }) => event.output }, 'showSilence'],
          },
          {
            description: "C'est autre chose qui a changé : la valeur repart.",
            target: 'saving',
            actions: { type: 'keepProduct', params: ({ event }) => event.output },
          },
        ],
        onError: { target: 'idle', actions: { type: 'showUnread', params: ({ event }) => event } },
      },
    },
  },
});
