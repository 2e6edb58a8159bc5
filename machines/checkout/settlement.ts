import { assign, emit, fromPromise, setup } from 'xstate';
import type { Order } from '#api/schema.d.ts';
import { orderPath } from '#domain/shared/links.ts';
import type { Services } from '#machines/ports.ts';
import { dataOf } from '#machines/shared/answers.ts';
import { findGuestOrder } from './guest-orders.ts';
import { isOnCheckout, retireKey, sentKey } from './order.ts';

/** A request can outlive the page that sent it, and reach the books after the first question. */
const MOST_TRIES = 3;

interface Finding {
  order?: Order;
  /** Another tab got there first: the cart and the stored key may already serve a new order. */
  isSettled?: boolean;
}

interface Doubt {
  key: string;
  /** Nobody is signed in, so there is no account to search. */
  isVisitor?: boolean;
}

interface SettlementContext extends Finding, Doubt {
  services: Services;
  tries: number;
}

async function findSentOrder({ services, key, isVisitor }: SettlementContext): Promise<Finding> {
  const params = { query: { idempotencyKey: key } };
  let order = await findGuestOrder(services, key);
  if (order === undefined && !isVisitor) {
    [order] = await dataOf(services.api.GET('/api/orders/myorders', { params }));
  }
  return { order, isSettled: sentKey(services.storage) !== key };
}

export const settlementMachine = setup({
  types: {
    input: {} as Services,
    context: {} as SettlementContext,
    events: {} as ({ type: 'order.doubted' } & Doubt) | { type: 'order.sent' },
    emitted: {} as { type: 'order.found'; items: Order['orderItems'] },
  },
  actors: {
    findOrder: fromPromise<Finding, SettlementContext>(({ input }) => findSentOrder(input)),
  },
  delays: { pause: 3000 },
  guards: {
    isFound: ({ context }) => context.order !== undefined,
    isSettledElsewhere: ({ context }) => context.order !== undefined && context.isSettled === true,
    hasTriesLeft: ({ context }) => context.tries < MOST_TRIES,
  },
  actions: {
    startAfresh: assign((_, { key, isVisitor }: Doubt) => ({ key, isVisitor, tries: 0 })),
    countTry: assign({ tries: ({ context }) => context.tries + 1, order: undefined }),
    keepOrder: assign((_, { output }: { output: Finding }) => output),
    clearOrderedLines: emit(({ context }) => ({
      type: 'order.found',
      items: context.order?.orderItems ?? [],
    })),
    retireKey: ({ context }) => {
      retireKey(context.services.storage);
    },
    showOrder: ({ context: { services, order } }) => {
      if (order === undefined) return;
      const [text, href] = [services.texts.session.orderPlaced(order.number), orderPath(order._id)];
      const link = isOnCheckout(services)
        ? undefined
        : { label: services.texts.session.seeOrder, href };
      services.notify({ tone: 'success', text, link });
      if (link === undefined) services.navigation.go(href, { replace: true });
    },
  },
}).createMachine({
  id: 'settlement',
  description: "Le sort d'une commande dont la réponse n'est jamais arrivée.",
  context: ({ input }) => ({ services: input, key: '', tries: 0 }),
  initial: 'idle',
  on: {
    'order.doubted': {
      description:
        'Un envoi est resté sans réponse : la question se pose aussitôt, puis au démarrage, au retour du réseau et à la commande suivante.',
      target: '.asking',
      actions: { type: 'startAfresh', params: ({ event }) => event },
    },
    'order.sent': { description: 'Un nouvel envoi aura sa propre réponse.', target: '.idle' },
  },
  states: {
    idle: { description: "Rien n'est demandé au serveur." },
    asking: {
      description: "Le serveur cherche la commande que la clé de l'envoi aurait passée.",
      entry: 'countTry',
      invoke: {
        id: 'findOrder',
        src: 'findOrder',
        input: ({ context }) => context,
        onDone: { target: 'judging', actions: { type: 'keepOrder', params: ({ event }) => event } },
        onError: 'judging',
      },
    },
    judging: {
      description: 'Sans commande trouvée, le panier et la clé sont conservés.',
      always: [
        {
          description: 'Un autre onglet a déjà mis le panier à jour : le client est prévenu.',
          guard: 'isSettledElsewhere',
          target: 'idle',
          actions: 'showOrder',
        },
        {
          description: 'Ses articles quittent le panier, et le client est prévenu.',
          guard: 'isFound',
          target: 'idle',
          actions: ['clearOrderedLines', 'retireKey', 'showOrder'],
        },
        { guard: 'hasTriesLeft', target: 'waiting' },
        { target: 'idle' },
      ],
    },
    waiting: {
      description: "L'envoi est peut-être encore en route.",
      after: { pause: 'asking' },
    },
  },
});
