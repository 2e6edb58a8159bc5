import { assign, fromPromise, setup, type SnapshotFrom } from 'xstate';
import type { ProductSummary } from '#api/schema.d.ts';
import { toFailure, type Failure } from '#domain/failure.ts';
import { rangeParameters } from '#domain/listing-range.ts';
import {
  listingPath,
  PAGE_SIZE,
  readListing,
  WHOLE_SHOP,
  withLoadablePages,
  withoutKnown,
  type Listing,
} from '#domain/listing.ts';
import type { Services } from '#machines/ports.ts';
import { pageOf, type Paged } from '#machines/shared/answers.ts';

interface ListingContext {
  app: Services;
  listing: Listing;
  products: ProductSummary[];
  total: number;
  /** The first product of the page that was last added, where reading goes on. */
  resumeAt?: string;
  failure?: Failure;
}

export type ListingEvent =
  | { type: 'location.changed'; location: string }
  | { type: 'more.requested' }
  | { type: 'retry.requested' }
  | { type: 'connection.restored' };

type Products = Paged<ProductSummary>;

function loadProducts(
  { app, listing }: ListingContext,
  slice: { page: number; limit: number },
  signal: AbortSignal,
): Promise<Products> {
  const query = {
    keyword: listing.keyword || undefined,
    Cg: listing.category || undefined,
    onPromotion: listing.onPromotion || undefined,
    filter: listing.sort,
    ...rangeParameters(listing.range),
    ...slice,
  };
  return pageOf(app.api.GET('/api/products', { params: { query }, signal }));
}

function listingAt(location: string): Listing {
  return withLoadablePages(readListing(location) ?? WHOLE_SHOP);
}

export const listingMachine = setup({
  types: {
    input: {} as { app: Services },
    context: {} as ListingContext,
    events: {} as ListingEvent,
    tags: {} as 'busy',
  },
  actors: {
    loadFirstPages: fromPromise<Products, ListingContext>(({ input, signal }) =>
      loadProducts(input, { page: 1, limit: input.listing.pages * PAGE_SIZE }, signal),
    ),
    loadNextPage: fromPromise<Products, ListingContext>(({ input, signal }) =>
      loadProducts(input, { page: input.listing.pages + 1, limit: PAGE_SIZE }, signal),
    ),
  },
  guards: {
    asksForOtherProducts: ({ context }, location: string) => {
      const wanted = readListing(location);
      // Between the home page and the shop, the next screen loads its own listing.
      if (wanted?.isHome !== context.listing.isHome) return false;
      return listingPath(wanted) !== listingPath(context.listing);
    },
    isEmpty: (_, { rows }: Products) => rows.length === 0,
    isComplete: ({ context }) => context.listing.pages * PAGE_SIZE >= context.total,
  },
  actions: {
    followAddress: assign((_, location: string) => ({ listing: listingAt(location) })),
    forgetProducts: assign({ products: [], total: 0, resumeAt: undefined }),
    keepProducts: assign((_, { rows, total }: Products) => ({ products: rows, total })),
    appendPage: assign(({ context: { listing, products } }, { rows, total }: Products) => {
      const added = withoutKnown(rows, products);
      return {
        listing: { ...listing, pages: listing.pages + 1 },
        products: [...products, ...added],
        resumeAt: added[0]?._id,
        total,
      };
    }),
    writePagesInAddress: ({ context }) => {
      context.app.navigation.go(listingPath(context.listing), { replace: true });
    },
    keepFailure: assign((_, { error }: { error: unknown }) => ({ failure: toFailure(error) })),
    forgetFailure: assign({ failure: undefined }),
  },
}).createMachine({
  id: 'listing',
  description: "La liste des produits. L'adresse de la page dit lesquels, et dans quel ordre.",
  context: ({ input: { app } }) => ({
    app,
    listing: listingAt(app.navigation.current()),
    products: [],
    total: 0,
  }),
  initial: 'loading',
  on: {
    'location.changed': {
      description: 'Les filtres ont changé : la demande la plus récente remplace toute autre.',
      guard: { type: 'asksForOtherProducts', params: ({ event }) => event.location },
      target: '.loading',
      actions: { type: 'followAddress', params: ({ event }) => event.location },
    },
  },
  states: {
    loading: {
      description: 'Des silhouettes tiennent la place des produits attendus.',
      tags: 'busy',
      entry: ['forgetProducts', 'forgetFailure'],
      invoke: {
        id: 'loadFirstPages',
        src: 'loadFirstPages',
        input: ({ context }) => context,
        onDone: [
          {
            description: 'Aucun produit ne correspond.',
            guard: { type: 'isEmpty', params: ({ event }) => event.output },
            target: 'empty',
          },
          {
            target: 'listed',
            actions: { type: 'keepProducts', params: ({ event }) => event.output },
          },
        ],
        onError: {
          target: 'failed',
          actions: { type: 'keepFailure', params: ({ event }) => event },
        },
      },
    },
    empty: { description: '« [Pas de produits] ».' },
    failed: {
      description: "La cause de l'échec est affichée, avec un bouton pour réessayer.",
      on: { 'retry.requested': 'loading', 'connection.restored': 'loading' },
    },
    listed: {
      description: 'Les produits sont affichés, par pages de vingt-quatre.',
      initial: 'partial',
      states: {
        partial: {
          description: "D'autres produits attendent derrière « Voir plus de produits ».",
          always: { guard: 'isComplete', target: 'complete' },
          on: { 'more.requested': 'extending' },
        },
        extending: {
          description: 'La page suivante est attendue ; un second clic est ignoré.',
          tags: 'busy',
          entry: 'forgetFailure',
          invoke: {
            id: 'loadNextPage',
            src: 'loadNextPage',
            input: ({ context }) => context,
            onDone: {
              description: "L'adresse retient le nombre de pages, pour y revenir.",
              target: 'partial',
              actions: [
                { type: 'appendPage', params: ({ event }) => event.output },
                'writePagesInAddress',
              ],
            },
            onError: {
              target: 'interrupted',
              actions: { type: 'keepFailure', params: ({ event }) => event },
            },
          },
        },
        interrupted: {
          description: "La page suivante n'est pas arrivée ; les précédentes restent affichées.",
          on: { 'more.requested': 'extending', 'connection.restored': 'extending' },
        },
        complete: { description: 'Tous les produits qui correspondent sont affichés.' },
      },
    },
  },
});

export type ListingSnapshot = SnapshotFrom<typeof listingMachine>;
