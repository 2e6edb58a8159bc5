import type { Order, OrderEventInput } from '#api/schema.d.ts';
import { checkDay } from '#domain/catalogue/slides.ts';
import { knownCouriers } from '#server/orders/couriers.ts';
import { readOrderFlow } from '#server/orders/flow.ts';
import { searchOrders } from '#server/orders/listing.ts';
import { ordersOf } from '#server/orders/queries.ts';
import { refuseUnlessEntitled } from '#server/orders/rights.ts';
import { viewFor } from '#server/orders/views.ts';
import { inSnapshot } from '#server/platform/db/snapshot.ts';
import { Page } from '#server/platform/http/answers.ts';
import type { Caller, Handlers } from '#server/platform/http/handler.ts';
import { refuseIfInvalid } from '#server/platform/http/refusals.ts';
import type { Shop } from '#server/platform/shop.ts';
import { applyEvent, isRepeat, requireOrder } from './move.ts';

type OrderOperation =
  | 'listOrders'
  | 'listMyOrders'
  | 'getOrderFlow'
  | 'getOrder'
  | 'listCouriers'
  | 'sendOrderEvent'
  | 'payOrder'
  | 'deliverOrder';

export function orderHandlers(shop: Shop): Handlers<OrderOperation> {
  /** Unlike an event, these two calls may be repeated. */
  async function ensure(
    id: string,
    event: OrderEventInput & { type: 'pay' | 'deliver' },
    by: Caller,
  ): Promise<Order> {
    const ensured = await shop.db.transaction().execute(async (trx) => {
      const order = await requireOrder(trx, id);
      if (isRepeat(order, event)) return order;
      return applyEvent(trx, order, { event, by, at: shop.now() });
    });
    return viewFor(ensured, by);
  }

  return {
    async listOrders({ query, caller }) {
      refuseIfInvalid({ from: checkDay(query.from ?? ''), to: checkDay(query.to ?? '') });
      const { rows, total } = await inSnapshot(shop.db, (db) => searchOrders(db, query));
      return new Page(
        rows.map((order) => viewFor(order, caller)),
        total,
      );
    },

    getOrderFlow: () => inSnapshot(shop.db, readOrderFlow),

    async listMyOrders({ query, caller }) {
      const { rows, total } = await inSnapshot(shop.db, (db) => ordersOf(db, caller.id, query));
      return new Page(
        rows.map((order) => viewFor(order, caller)),
        total,
      );
    },

    async getOrder({ params, caller }) {
      return viewFor(await inSnapshot(shop.db, (db) => requireOrder(db, params.id)), caller);
    },

    listCouriers: async () => ({ couriers: await knownCouriers(shop.db) }),

    async sendOrderEvent({ params, body, caller }) {
      const moved = await shop.db.transaction().execute(async (trx) => {
        const order = await requireOrder(trx, params.id);
        refuseUnlessEntitled(order, body.type, caller);
        return applyEvent(trx, order, { event: body, by: caller, at: shop.now() });
      });
      return viewFor(moved, caller);
    },

    payOrder: ({ params, body: { version }, caller }) =>
      ensure(params.id, { type: 'pay', version }, caller),
    deliverOrder: ({ params, body: { version }, caller }) =>
      ensure(params.id, { type: 'deliver', version }, caller),
  };
}
