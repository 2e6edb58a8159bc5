import { assign, fromPromise, setup, type SnapshotFrom } from 'xstate';
import type { Product } from '#api/schema.d.ts';
import { lineFor } from '#domain/cart.ts';
import { toFailure, type Failure } from '#domain/failure.ts';
import { fitSelection, stockOf, type Selection } from '#domain/product-selection.ts';
import { DEFAULT_COLOR, LONE_SIZE } from '#domain/product.ts';
import type { App } from '#machines/app.ts';
import { dataOf } from '#machines/shared/answers.ts';

interface ProductInput {
  app: App;
  id: string;
}

interface ProductContext extends ProductInput {
  product?: Product;
  selection: Selection;
  failure?: Failure;
}

export type ProductEvent =
  | { type: 'selection.changed'; change: Partial<Selection> }
  | { type: 'purchase.requested' }
  | { type: 'review.published' }
  | { type: 'retry.requested' }
  | { type: 'connection.restored' };

const NO_SELECTION: Selection = { size: LONE_SIZE, color: DEFAULT_COLOR, picture: 0, qty: 1 };

function isInStock({ app, product, selection }: ProductContext): boolean {
  return (
    product !== undefined && stockOf(product, selection.size, app.settings().priceDecimals) > 0
  );
}

export const productMachine = setup({
  types: {
    input: {} as ProductInput,
    context: {} as ProductContext,
    events: {} as ProductEvent,
    tags: {} as 'busy',
  },
  actors: {
    loadProduct: fromPromise<Product, ProductInput>(({ input: { app, id }, signal }) =>
      dataOf(app.api.GET('/api/products/{id}', { params: { path: { id } }, signal })),
    ),
  },
  guards: {
    isUnknown: (_, { error }: { error: unknown }) => toFailure(error).status === 404,
    isActive: ({ context }) => context.product?.active === true,
    isInactive: ({ context }) => context.product?.active !== true,
    isInStock: ({ context }) => isInStock(context),
    isSoldOut: ({ context }) => !isInStock(context),
  },
  actions: {
    keepProduct: assign(({ context }, product: Product) => {
      const wish = context.product === undefined ? {} : context.selection;
      const selection = fitSelection(product, wish, context.app.settings().priceDecimals);
      return { product, selection, failure: undefined };
    }),
    select: assign(({ context: { app, product, selection } }, change: Partial<Selection>) => {
      if (product === undefined) return {};
      const wish = { ...selection, ...change };
      return { selection: fitSelection(product, wish, app.settings().priceDecimals) };
    }),
    offerLineToCart: ({ context: { app, product, selection } }) => {
      const choice = { ...selection, requestId: app.ids.requestId() };
      const line = product && lineFor(product, choice, app.settings().priceDecimals);
      if (line !== undefined) app.actors.cart.send({ type: 'line.added', line });
    },
    keepFailure: assign((_, { error }: { error: unknown }) => ({ failure: toFailure(error) })),
  },
}).createMachine({
  id: 'product',
  description: "La fiche d'un produit. Les choix du client sont oubliés quand il la quitte.",
  context: ({ input }) => ({ ...input, selection: NO_SELECTION }),
  initial: 'loading',
  states: {
    loading: {
      description: 'Une silhouette tient la place de la fiche.',
      tags: 'busy',
      invoke: {
        id: 'loadProduct',
        src: 'loadProduct',
        input: ({ context }) => context,
        onDone: {
          description: 'La première taille et la première couleur sont choisies.',
          target: 'shown',
          actions: { type: 'keepProduct', params: ({ event }) => event.output },
        },
        onError: [
          {
            description: "Le produit n'existe pas, ou n'est plus en vente.",
            guard: { type: 'isUnknown', params: ({ event }) => event },
            target: 'failed.missing',
            actions: { type: 'keepFailure', params: ({ event }) => event },
          },
          { target: 'failed', actions: { type: 'keepFailure', params: ({ event }) => event } },
        ],
      },
    },
    failed: {
      description: "La cause de l'échec sert de titre, avec un lien vers la boutique.",
      initial: 'unreachable',
      on: { 'retry.requested': 'loading', 'connection.restored': 'loading' },
      states: {
        unreachable: { description: 'Un bouton propose de réessayer.' },
        missing: { description: 'Le serveur ne connaît pas ce produit.' },
      },
    },
    shown: {
      description: 'La fiche est affichée.',
      type: 'parallel',
      on: {
        'selection.changed': {
          description: 'La taille, la couleur, la photo ou la quantité change.',
          actions: { type: 'select', params: ({ event }) => event.change },
        },
      },
      states: {
        sale: {
          description: 'Ce que le client peut faire de la taille choisie.',
          initial: 'available',
          states: {
            available: {
              description: 'Elle est en stock.',
              always: [
                { guard: 'isInactive', target: 'inactive' },
                { guard: 'isSoldOut', target: 'soldOut' },
              ],
              on: {
                'purchase.requested': {
                  description: "Le panier annonce l'ajout, ou explique son refus.",
                  actions: 'offerLineToCart',
                },
              },
            },
            soldOut: {
              description: '« HORS STOCK » remplace le choix de la quantité.',
              always: { guard: 'isInStock', target: 'available' },
            },
            inactive: {
              description: "Seul un administrateur voit ce produit ; personne ne peut l'acheter.",
              always: { guard: 'isActive', target: 'available' },
            },
          },
        },
        details: {
          description: 'La relecture de la fiche après un avis.',
          initial: 'current',
          on: { 'review.published': '.refreshing' },
          states: {
            current: { description: 'La fiche est à jour.' },
            refreshing: {
              description: 'La fiche reste affichée, et les choix du client sont gardés.',
              tags: 'busy',
              invoke: {
                id: 'refreshProduct',
                src: 'loadProduct',
                input: ({ context }) => context,
                onDone: {
                  target: 'current',
                  actions: { type: 'keepProduct', params: ({ event }) => event.output },
                },
                onError: 'outdated',
              },
            },
            outdated: {
              description: "L'avis est publié, mais la fiche n'a pas pu être relue.",
              on: { 'retry.requested': 'refreshing', 'connection.restored': 'refreshing' },
            },
          },
        },
      },
    },
  },
});

export type ProductSnapshot = SnapshotFrom<typeof productMachine>;
