import type { Transaction } from 'kysely';
import { transition } from 'xstate';
import type { OrderEventInput, OrderEventType } from '#api/schema.d.ts';
import { moneyMessages } from '#domain/messages/admin-money.ts';
import { statusBeforePayment, versionOf } from '#domain/orders/steps.ts';
import { phrase } from '#domain/texts/texts.ts';
import { orderLifecycleMachine, type OrderEffect } from '#machines/orders/lifecycle.ts';
import { countOrder, recordSale } from '#server/books/dashboard/record.ts';
import type { Signature } from '#server/books/money/ledger.ts';
import { bookMove } from '#server/books/money/moves.ts';
import { issuePapers } from '#server/books/paper/issue.ts';
import { markPurchases } from '#server/catalogue/products/reviews.ts';
import { returnStock } from '#server/catalogue/products/stock.ts';
import { coverShortfalls } from '#server/catalogue/shelves/shortfalls.ts';
import { orderOrigin } from '#server/catalogue/stock/movements.ts';
import { sizeToday } from '#server/catalogue/stock/ordered-sizes.ts';
import { parcelColumns } from '#server/orders/couriers.ts';
import { appendStep, type Author, type StepDetails } from '#server/orders/history.ts';
import { releaseHolds } from '#server/orders/holds.ts';
import { refuseIfChanged } from '#server/orders/outdated.ts';
import { findOrder, type StoredOrder } from '#server/orders/queries.ts';
import type { OrderRow, OrderStatus } from '#server/orders/tables.ts';
import type { Database, Db } from '#server/platform/db/tables.ts';
import { conflict, invalid, notFound } from '#server/platform/http/refusals.ts';
import { isOutdated } from '#server/platform/http/versions.ts';
import { claimStray } from '../couriers/strays.ts';
import { anonymiseIfDue } from '../erasure/erase.ts';

type Trx = Transaction<Database>;

export interface Move {
  event: OrderEventInput;
  by: Author;
  at: number;
}

function outcomeOf(
  order: StoredOrder,
  type: OrderEventType,
): { status: OrderStatus; asksFor: (effect: OrderEffect) => boolean } {
  const { status } = order;
  const context = { paidFrom: statusBeforePayment(order) };
  const before = orderLifecycleMachine.resolveState({ value: status, context });
  if (!before.can({ type })) {
    throw conflict('transition_not_allowed', phrase('orderRefusals.notAllowed', type, status));
  }
  const [after, actions] = transition(orderLifecycleMachine, before, { type });
  return { status: after.value, asksFor: (effect) => actions.some((it) => it.type === effect) };
}

function damagedLinesOf(order: StoredOrder, { type, damagedLines }: OrderEventInput): number[] {
  if (type !== 'return' || damagedLines === undefined) return [];
  const unknown = damagedLines.findIndex((index) => order.lines[index] === undefined);
  if (unknown >= 0)
    throw invalid({ [`damagedLines.${unknown}`]: phrase('orderRefusals.unknownLine') });
  return [...new Set(damagedLines)].sort((a, b) => a - b);
}

async function restock(
  trx: Trx,
  order: StoredOrder,
  damaged: number[],
  { event, at }: Move,
): Promise<StepDetails> {
  const cause = event.type === 'cancel' ? 'cancellation' : 'return';
  const origin = orderOrigin(cause, order, { step: order.history.length, at });
  const unshelved: number[] = [];
  for (const [index, line] of order.lines.entries()) {
    if (damaged.includes(index)) continue;
    const goods = { productId: line.product_id, size: sizeToday(line), qty: line.qty };
    if (!(await returnStock(trx, goods, origin))) unshelved.push(index);
  }
  await coverShortfalls(trx, order.lines, origin);
  return {
    ...(damaged.length > 0 && { damagedLines: damaged }),
    ...(unshelved.length > 0 && { unshelvedLines: unshelved }),
  };
}

export async function requireOrder(db: Db, id: string): Promise<StoredOrder> {
  const order = await findOrder(db, { id });
  if (order === undefined) throw notFound(phrase('orders.unknown'));
  return order;
}

/**
 * Applies an event to an order that was read in this transaction. Writers take turns, so of two
 * events that race the second meets the first one's status. A refusal comes before any write.
 */
export async function applyEvent(trx: Trx, order: StoredOrder, move: Move): Promise<StoredOrder> {
  const { event, by, at } = move;
  const { type, note } = event;
  refuseIfChanged(order, event.version, at);
  const { status, asksFor } = outcomeOf(order, type);
  if (asksFor('unpay') && order.coveredBy !== undefined) {
    throw conflict('parcel_paid_for', phrase('orderRefusals.parcelPaidFor', order.coveredBy));
  }
  const damaged = damagedLinesOf(order, event);

  const changes: Partial<OrderRow> = {
    status,
    ...(type === 'pay' && { paid_at: at }),
    ...(type === 'deliver' && { delivered_at: at }),
    ...(asksFor('unpay') && { paid_at: null, delivered_at: null }),
    ...(asksFor('recordCourier') && (await parcelColumns(trx, order, event, at))),
  };
  const details: StepDetails = {
    ...(asksFor('restock') && (await restock(trx, order, damaged, move))),
    ...(asksFor('refund') && { refund: order.total_price }),
  };
  if (asksFor('withdrawSale')) await recordSale(trx, order, -1);
  await trx.updateTable('orders').set(changes).where('number', '=', order.number).execute();
  const moved = await appendStep(trx, { ...order, ...changes }, { type, at, by, note, details });
  if (order.status === 'new') await releaseHolds(trx, order);
  if (moved.user_id !== null && moved.delivered_at !== order.delivered_at) {
    await markPurchases(trx, moved.user_id);
  }
  await countOrder(trx, order, -1);
  await countOrder(trx, moved);
  await bookMove(trx, moved, type, { by, at });
  await issuePapers(trx, moved, { type, at });
  if (type === 'ship' || type === 'refuse') return followPayments(trx, moved, { by, at });
  return (await anonymiseIfDue(trx, moved)) ? requireOrder(trx, order.id) : moved;
}

/** The owner often learns of a delivery from the courier's payment. Name one that came earlier. */
export async function finishPaidOrder(
  trx: Trx,
  order: StoredOrder,
  signature: Signature<Author>,
  earlierPayment?: number,
): Promise<StoredOrder> {
  const note = earlierPayment ? moneyMessages.flags.paidBy(earlierPayment) : undefined;
  const paid =
    order.status === 'shipped'
      ? await applyEvent(trx, order, { event: { type: 'pay', note }, ...signature })
      : order;
  if (paid.status !== 'paid') return paid;
  return applyEvent(trx, paid, { event: { type: 'deliver' }, ...signature });
}

/** A courier may have paid for a parcel, or charged its return, before the shop noted as much. */
export async function followPayments(
  trx: Trx,
  order: StoredOrder,
  signature: Signature<Author>,
): Promise<StoredOrder> {
  const payment = await claimStray(trx, order, signature);
  if (payment === undefined) return order;
  return finishPaidOrder(trx, await requireOrder(trx, order.id), signature, payment);
}

/**
 * Whether `pay` or `deliver` still holds, and is asked for again from a view of the order as it was
 * then, or later. Any older view may have shown another total.
 */
export function isRepeat(order: StoredOrder, { type, version }: OrderEventInput): boolean {
  const holds = order.status === 'delivered' || (order.status === 'paid' && type === 'pay');
  const takenFrom = order.history.findLastIndex((step) => step.type === type);
  const views = order.history.slice(takenFrom).map(({ position }) => position);
  return holds && [...views, versionOf(order)].some((seen) => !isOutdated(version, seen));
}
