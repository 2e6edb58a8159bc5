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
      description: 'Une seule valeur est envoyée, avec le stock qui était affiché.',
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
          { guard: { type: 'hasStockMoved', params: ({ event }) => event }, target: 'rereading' },
          {
            description: 'La saisie est conservée, avec la cause.',
            target: 'idle',
            actions: { type: 'showFailure', params: ({ event }) => event },
          },
        ],
      },
    },
    rereading: {
      description: "Le stock a bougé entre-temps, et rien n'a été écrit : le produit est relu.",
      invoke: {
        id: 'reread',
        src: 'reread',
        input: ({ context }) => context,
        onDone: {
          description: 'Le nouveau stock est annoncé. Valider de nouveau le remplace.',
          target: 'idle',
          actions: [
            { type: 'keepProduct', params: ({ event }) => event.output },
            { type: 'showMovedStock', params: ({ event }) => event.output },
          ],
        },
        onError: { target: 'idle', actions: { type: 'showFailure', params: ({ event }) => event } },
      },
    },
  },
});
