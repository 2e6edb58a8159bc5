import { articleSearchSetup } from './article-search-setup.ts';

export const articleSearchMachine = articleSearchSetup.createMachine({
  id: 'articleSearch',
  description: "La recherche d'un article à ajouter, par son nom, sa référence ou son code-barres.",
  context: ({ input }) => ({ ...input, text: '', isSubmitted: false, scans: [] }),
  initial: 'empty',
  on: {
    'search.typed': [
      { guard: { type: 'isBlank', params: ({ event }) => event.text }, target: '.empty' },
      { target: '.open.waiting', actions: { type: 'keepText', params: ({ event }) => event.text } },
    ],
  },
  states: {
    empty: { description: 'Le champ est vide.', entry: 'clear' },
    open: {
      description: "Les derniers résultats restent à l'écran pendant la frappe.",
      initial: 'waiting',
      on: {
        'search.submitted': { target: 'scanning', actions: 'queueScan' },
        'article.picked': {
          target: 'empty',
          actions: { type: 'pick', params: ({ event }) => [event.article] },
        },
      },
      states: {
        waiting: {
          description: 'La recherche attend une pause dans la frappe.',
          tags: 'busy',
          after: { typingPause: 'searching' },
        },
        searching: {
          description: 'Les codes et les noms sont cherchés ensemble.',
          tags: 'busy',
          invoke: {
            id: 'findArticles',
            src: 'findArticles',
            input: ({ context }) => context,
            onDone: {
              target: 'found',
              actions: { type: 'keepFindings', params: ({ event }) => event.output },
            },
            onError: {
              target: 'failed',
              actions: { type: 'keepFailure', params: ({ event }) => event },
            },
          },
        },
        found: { description: 'Chaque taille trouvée est un bouton.' },
        failed: { description: "La cause de l'échec est affichée, avec un bouton pour réessayer." },
      },
    },
    scanning: {
      description: 'Le plus ancien code validé est cherché ; les suivants attendent leur tour.',
      tags: 'busy',
      on: {
        'search.typed': { actions: { type: 'keepText', params: ({ event }) => event.text } },
        'search.submitted': { guard: 'hasNewText', actions: 'queueScan' },
        'article.picked': { actions: { type: 'pick', params: ({ event }) => [event.article] } },
      },
      invoke: {
        id: 'findScanned',
        src: 'findArticles',
        input: ({ context: { app, scans } }) => ({ app, text: scans[0] ?? '' }),
        onDone: [
          {
            guard: { type: 'isScanned', params: ({ event }) => event.output },
            target: 'resuming',
            actions: [{ type: 'pick', params: ({ event }) => event.output.coded }, 'dropScan'],
          },
          {
            guard: 'isStillShown',
            target: 'open.found',
            actions: [{ type: 'keepFindings', params: ({ event }) => event.output }, 'dropScan'],
          },
          { target: 'resuming', actions: ['announceMiss', 'dropScan'] },
        ],
        onError: [
          {
            guard: 'isStillShown',
            target: 'open.failed',
            actions: [{ type: 'keepFailure', params: ({ event }) => event }, 'dropScan'],
          },
          { target: 'resuming', actions: ['announceMiss', 'dropScan'] },
        ],
      },
    },
    resuming: {
      description: 'Ce qui a été scanné ou tapé entre-temps est repris.',
      always: [
        { guard: 'hasScans', target: 'scanning' },
        { guard: 'hasNewText', target: 'open' },
        { target: 'empty' },
      ],
    },
  },
});
