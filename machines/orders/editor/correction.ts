import { correctionSetup, startCorrection } from './correction-setup.ts';

export const orderCorrectionMachine = correctionSetup.createMachine({
  id: 'orderCorrection',
  description: "La correction de l'adresse ou des articles d'une commande, jusqu'à son expédition.",
  context: ({ input }) => startCorrection(input),
  initial: 'judging',
  states: {
    judging: {
      description: 'La commande vient du serveur : son statut décide de la suite.',
      always: [
        { guard: 'isOutdated', target: 'editing.outdated' },
        { guard: 'isCorrectable', target: 'editing' },
        { target: 'closed' },
      ],
    },
    editing: {
      description: 'Le nouveau total suit la saisie.',
      initial: 'typing',
      on: {
        'draft.edited': {
          target: '.typing',
          actions: { type: 'applyEdit', params: ({ event }) => event.edit },
        },
        'draft.submitted': [
          { guard: 'hasFaults', target: '.typing', actions: 'showFaults' },
          { target: 'saving' },
        ],
      },
      states: {
        typing: { description: "La saisie continue ; un refus s'affiche près de sa cause." },
        outdated: {
          description:
            'Un collègue a changé la commande : la saisie est reportée sur sa version, à vérifier.',
        },
      },
    },
    saving: {
      description: "Le stock, les totaux et l'historique changent ensemble, ou pas du tout.",
      tags: 'busy',
      invoke: {
        id: 'saveCorrection',
        src: 'saveCorrection',
        input: ({ context }) => context,
        onDone: { target: 'saved', actions: 'announceSaved' },
        onError: {
          target: 'judging',
          actions: { type: 'keepRefusal', params: ({ event }) => event },
        },
      },
    },
    closed: {
      description: 'La commande est expédiée, payée ou annulée. La saisie reste lisible.',
      type: 'final',
    },
    saved: { description: 'La commande corrigée est affichée.', type: 'final' },
  },
});
