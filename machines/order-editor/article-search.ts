import { assign, fromPromise, setup } from 'xstate';
import type { Article, ProductSummary } from '#api/schema.d.ts';
import { toFailure, type Failure } from '#domain/failure.ts';
import { isBlank } from '#domain/text.ts';
import type { Services } from '#machines/ports.ts';
import { dataOf } from '#machines/shared/answers.ts';

const SHOWN_PRODUCTS = 6;

interface SearchInput {
  app: Services;
  onPick: (article: Article) => void;
}

interface Findings {
  /** The articles whose SKU or barcode is exactly the text. */
  coded: Article[];
  named: ProductSummary[];
}

interface SearchContext extends SearchInput {
  text: string;
  /** A barcode scanner ends with Enter, and expects its article to be added. */
  isSubmitted: boolean;
  findings?: Findings;
  failure?: Failure;
}

type SearchEvent =
  | { type: 'search.typed'; text: string }
  | { type: 'search.submitted' }
  | { type: 'article.picked'; article: Article };

async function find({ app: { api }, text }: SearchContext, signal: AbortSignal): Promise<Findings> {
  const query = { keyword: text, limit: SHOWN_PRODUCTS };
  const [{ articles }, named] = await Promise.all([
    dataOf(api.GET('/api/orders/articles', { params: { query: { code: text } }, signal })),
    dataOf(api.GET('/api/products', { params: { query }, signal })),
  ]);
  return { coded: articles, named };
}

export const articleSearchMachine = setup({
  types: {
    input: {} as SearchInput,
    context: {} as SearchContext,
    events: {} as SearchEvent,
    tags: {} as 'busy',
  },
  delays: { typingPause: 200 },
  actors: {
    findArticles: fromPromise<Findings, SearchContext>(({ input, signal }) => find(input, signal)),
  },
  guards: {
    isBlank: (_, text: string) => isBlank(text),
    isScanned: ({ context }, { coded }: Findings) => context.isSubmitted && coded.length === 1,
  },
  actions: {
    keepText: assign((_, text: string) => ({ text, isSubmitted: false, failure: undefined })),
    markSubmitted: assign({ isSubmitted: true, failure: undefined }),
    keepFindings: assign((_, findings: Findings) => ({ findings })),
    keepFailure: assign((_, { error }: { error: unknown }) => ({
      findings: undefined,
      failure: toFailure(error),
    })),
    pick: ({ context }, articles: Article[]) => {
      for (const article of articles) context.onPick(article);
    },
    clear: assign({ text: '', isSubmitted: false, findings: undefined, failure: undefined }),
  },
}).createMachine({
  id: 'articleSearch',
  description: "La recherche d'un article à ajouter, par son nom, sa référence ou son code-barres.",
  context: ({ input }) => ({ ...input, text: '', isSubmitted: false }),
  initial: 'empty',
  on: {
    'search.typed': [
      { guard: { type: 'isBlank', params: ({ event }) => event.text }, target: '.empty' },
      { target: '.open.waiting', actions: { type: 'keepText', params: ({ event }) => event.text } },
    ],
  },
  states: {
    empty: { id: 'empty', description: 'Le champ est vide.', entry: 'clear' },
    open: {
      description: "Les derniers résultats restent à l'écran pendant la frappe.",
      initial: 'waiting',
      on: {
        'search.submitted': { target: '.searching', actions: 'markSubmitted' },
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
            onDone: [
              {
                guard: { type: 'isScanned', params: ({ event }) => event.output },
                target: '#empty',
                actions: { type: 'pick', params: ({ event }) => event.output.coded },
              },
              {
                target: 'found',
                actions: { type: 'keepFindings', params: ({ event }) => event.output },
              },
            ],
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
  },
});
