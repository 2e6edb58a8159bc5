import { orderMessages } from '#domain/messages/orders.ts';
import { readOrderRequest } from '#domain/order-request.ts';
import { checkDay } from '#domain/slides.ts';
import type { Db } from '../db/tables.ts';
import { Page } from '../http/answers.ts';
import type { Handlers } from '../http/handler.ts';
import { invalid, notFound, refuseIfInvalid } from '../http/refusals.ts';
import type { Shop } from '../shop.ts';
import { readOrderFlow } from './flow.ts';
import { attemptOf } from './idempotency.ts';
import { searchOrders } from './listing.ts';
import { moveOrder } from './move.ts';
import { placeOrder } from './place.ts';
import { findOrder, ordersOf } from './queries.ts';
import { fullView, trackingView } from './views.ts';

type OrderOperation =
  | 'placeOrder'
  | 'listOrders'
  | 'listMyOrders'
  | 'getOrderFlow'
  | 'getOrder'
  | 'payOrder'
  | 'deliverOrder';

export function orderHandlers(shop: Shop): Handlers<OrderOperation> {
  /** An order spans three tables: its status and its history must be read at the same instant. */
  const inSnapshot = <Result>(read: (db: Db) => Promise<Result>): Promise<Result> =>
    shop.db.transaction().setAccessMode('read only').execute(read);

  return {
    async placeOrder({ body, headers, caller }) {
      const reading = readOrderRequest(body);
      if ('errors' in reading) throw invalid(reading.errors);
      const attempt = attemptOf(headers['Idempotency-Key'], body);
      return fullView(
        await placeOrder(shop, { customer: caller, request: reading.request, attempt }),
      );
    },

    async listOrders({ query }) {
      refuseIfInvalid({ from: checkDay(query.from ?? ''), to: checkDay(query.to ?? '') });
      const { rows, total } = await inSnapshot((db) => searchOrders(db, query));
      return new Page(rows.map(fullView), total);
    },

    getOrderFlow: () => inSnapshot(readOrderFlow),

    async listMyOrders({ query, caller }) {
      const { rows, total } = await inSnapshot((db) => ordersOf(db, caller.id, query));
      return new Page(rows.map(fullView), total);
    },

    async getOrder({ params, caller }) {
      const order = await inSnapshot((db) => findOrder(db, { id: params.id }));
      if (order === undefined) throw notFound(orderMessages.unknown);
      const isEntitled = caller !== undefined && (caller.isStaff || caller.id === order.user_id);
      return isEntitled ? fullView(order) : trackingView(order);
    },

    async payOrder({ params, caller }) {
      return fullView(await moveOrder(shop, params.id, { type: 'pay' }, caller));
    },

    async deliverOrder({ params, caller }) {
      return fullView(await moveOrder(shop, params.id, { type: 'deliver' }, caller));
    },
  };
}
