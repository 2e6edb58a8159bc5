import { transition } from 'xstate';
import { orderMessages } from '#domain/messages/orders.ts';
import { orderLifecycleMachine, type OrderLifecycleEvent } from '#machines/order-lifecycle.ts';
import { countOrder } from '../dashboard/record.ts';
import type { Db } from '../db/tables.ts';
import type { Caller } from '../http/handler.ts';
import { conflict, notFound } from '../http/refusals.ts';
import type { Shop } from '../shop.ts';
import { anonymiseIfDue } from '../users/erasure.ts';
import { findOrder, type StoredOrder } from './queries.ts';
import type { OrderHistoryRow, OrderStatus } from './tables.ts';

const DATE_COLUMNS = { pay: 'paid_at', deliver: 'delivered_at' } as const;

function statusAfter(status: OrderStatus, event: OrderLifecycleEvent): OrderStatus {
  const before = orderLifecycleMachine.resolveState({ value: status, context: {} });
  if (!before.can(event)) {
    throw conflict('transition_not_allowed', orderMessages.notAllowed[event.type]);
  }
  const [after] = transition(orderLifecycleMachine, before, event);
  return after.value;
}

async function requireOrder(trx: Db, id: string): Promise<StoredOrder> {
  const order = await findOrder(trx, { id });
  if (order === undefined) throw notFound(orderMessages.unknown);
  return order;
}

/** Applies an event of the lifecycle. One that the order has already been through changes nothing. */
export function moveOrder(
  shop: Shop,
  id: string,
  event: OrderLifecycleEvent,
  by: Caller,
): Promise<StoredOrder> {
  return shop.db.transaction().execute(async (trx) => {
    const order = await requireOrder(trx, id);
    if (order.history.some(({ type }) => type === event.type)) return order;

    const step: OrderHistoryRow = {
      order_number: order.number,
      position: order.history.length,
      type: event.type,
      status: statusAfter(order.status, event),
      at: shop.now(),
      by_id: by.id,
      by_name: by.name,
    };
    const changes = { status: step.status, [DATE_COLUMNS[event.type]]: step.at };
    await trx.updateTable('orders').set(changes).where('number', '=', order.number).execute();
    await trx.insertInto('order_history').values(step).execute();
    const moved = { ...order, ...changes, history: [...order.history, step] };
    await countOrder(trx, order, -1);
    await countOrder(trx, moved);
    return (await anonymiseIfDue(trx, moved)) ? requireOrder(trx, id) : moved;
  });
}
