import { assign, fromPromise, setup } from 'xstate';
import type { BulkInput, BulkResult, Order } from '#api/schema.d.ts';
import { toFailure, type Failure } from '#domain/failure.ts';
import { orderListMessages } from '#domain/messages/order-list.ts';
import { MAX_SELECTED_ORDERS } from '#domain/order-filters.ts';
import type { Services } from '#machines/ports.ts';
import { dataOf } from '#machines/shared/answers.ts';

export interface Ticked extends Pick<Order, '_id' | 'number' | 'status' | 'user'> {
  trackingNumber?: string;
}

interface SelectionInput {
  app: Pick<Services, 'api' | 'notify'>;
  /** Called when orders may have moved, so that the list is read again. */
  refresh: () => void;
  capacity?: number;
}

interface SelectionContext extends Required<SelectionInput> {
  /** By number. They stay ticked from one page or search to the next. */
  ticked: Ticked[];
  action: BulkInput['action'];
  courier: string;
  results: BulkResult[];
  failure?: Failure;
}

type SelectionEvent =
  | { type: 'orders.ticked'; orders: readonly Ticked[] }
  | { type: 'orders.unticked'; orders: readonly Ticked[] }
  | { type: 'action.chosen'; action: BulkInput['action'] }
  | { type: 'courier.typed'; text: string }
  | { type: 'trackingNumber.typed'; id: string; text: string }
  | { type: 'action.confirmed' }
  | { type: 'failures.unticked' }
  | { type: 'dialog.dismissed' };

function without(ticked: readonly Ticked[], orders: readonly { _id: string }[]): Ticked[] {
  return ticked.filter(({ _id }) => !orders.some((order) => order._id === _id));
}

function bodyOf({ action, ticked, courier }: SelectionContext): BulkInput {
  if (action !== 'ship') return { action, orders: ticked.map(({ _id }) => ({ _id })) };
  const orders = ticked.map(({ _id, trackingNumber }) => ({ _id, trackingNumber }));
  return { action, orders, courier };
}

export const orderSelectionMachine = setup({
  types: {
    input: {} as SelectionInput,
    context: {} as SelectionContext,
    events: {} as SelectionEvent,
    tags: {} as 'busy',
  },
  actors: {
    moveOrders: fromPromise<{ results: BulkResult[] }, SelectionContext>(({ input }) =>
      dataOf(input.app.api.POST('/api/orders/bulk', { body: bodyOf(input) })),
    ),
  },
  guards: {
    hasRoom: ({ context: { ticked, capacity } }, orders: readonly Ticked[]) =>
      ticked.length + without(orders, ticked).length <= capacity,
    hasTicks: ({ context }) => context.ticked.length > 0,
  },
  actions: {
    tick: assign(({ context: { ticked } }, orders: readonly Ticked[]) => ({
      ticked: [...ticked, ...without(orders, ticked)].sort((a, b) => a.number - b.number),
    })),
    untick: assign(({ context }, orders: readonly Ticked[]) => ({
      ticked: without(context.ticked, orders),
    })),
    untickFailures: assign(({ context: { ticked, results } }) => ({
      ticked: without(
        ticked,
        results.filter(({ ok }) => !ok),
      ),
    })),
    announceLimit: ({ context: { app, capacity } }) => {
      app.notify({ tone: 'warning', text: orderListMessages.selection.full(capacity) });
    },
    keepAction: assign((_, action: BulkInput['action']) => ({ action, failure: undefined })),
    keepCourier: assign((_, courier: string) => ({ courier })),
    keepTrackingNumber: assign(({ context }, { id, text }: { id: string; text: string }) => ({
      ticked: context.ticked.map((order) =>
        order._id === id ? { ...order, trackingNumber: text } : order,
      ),
    })),
    keepResults: assign(({ context }, results: BulkResult[]) => ({
      results,
      ticked: context.ticked.map((order) => ({
        ...order,
        status: results.find(({ _id }) => _id === order._id)?.status ?? order.status,
      })),
    })),
    keepFailure: assign((_, { error }: { error: unknown }) => ({ failure: toFailure(error) })),
    forgetFailure: assign({ failure: undefined }),
    refresh: ({ context }) => {
      context.refresh();
    },
  },
}).createMachine({
  id: 'orderSelection',
  description:
    'Confirmer, expédier ou terminer plusieurs commandes à la fois, avec un résultat pour chacune.',
  context: ({ input }) => ({
    capacity: MAX_SELECTED_ORDERS,
    ...input,
    ticked: [],
    action: 'confirm',
    courier: '',
    results: [],
  }),
  initial: 'ticking',
  states: {
    ticking: {
      description: "Les commandes cochées le restent d'une page et d'un filtre à l'autre.",
      on: {
        'orders.ticked': [
          {
            guard: { type: 'hasRoom', params: ({ event }) => event.orders },
            actions: { type: 'tick', params: ({ event }) => event.orders },
          },
          { description: 'Un avis donne la limite.', actions: 'announceLimit' },
        ],
        'orders.unticked': { actions: { type: 'untick', params: ({ event }) => event.orders } },
        'action.chosen': {
          guard: 'hasTicks',
          target: 'preparing',
          actions: { type: 'keepAction', params: ({ event }) => event.action },
        },
      },
    },
    preparing: {
      description: 'Les commandes sont récapitulées ; une expédition demande le transporteur.',
      on: {
        'courier.typed': { actions: { type: 'keepCourier', params: ({ event }) => event.text } },
        'trackingNumber.typed': {
          actions: { type: 'keepTrackingNumber', params: ({ event }) => event },
        },
        'action.confirmed': 'moving',
        'dialog.dismissed': 'ticking',
      },
    },
    moving: {
      description: "Le serveur traite chaque commande à part : un échec n'arrête pas les autres.",
      tags: 'busy',
      entry: 'forgetFailure',
      invoke: {
        id: 'moveOrders',
        src: 'moveOrders',
        input: ({ context }) => context,
        onDone: {
          target: 'reporting',
          actions: [
            { type: 'keepResults', params: ({ event }) => event.output.results },
            'refresh',
          ],
        },
        onError: {
          description: 'La saisie est gardée. Réessayer ne traite jamais une commande deux fois.',
          target: 'preparing',
          actions: [{ type: 'keepFailure', params: ({ event }) => event }, 'refresh'],
        },
      },
    },
    reporting: {
      description: "Chaque commande a son résultat, et reste cochée pour l'étape suivante.",
      on: {
        'failures.unticked': { target: 'ticking', actions: 'untickFailures' },
        'dialog.dismissed': 'ticking',
      },
    },
  },
});
