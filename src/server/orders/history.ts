import type { OrderChange } from '#api/schema.d.ts';
import type { Millimes } from '#domain/shared/money.ts';
import type { Db } from '#server/platform/db/tables.ts';
import type { StoredOrder } from './queries.ts';
import type { OrderHistoryRow } from './tables.ts';

/** Someone without an account has a blank id. */
export interface Author {
  id: string;
  name: string;
}

/** What a step did beyond its status. Lines are named by their index, from 0. */
export interface StepDetails {
  damagedLines?: number[];
  /** Sound, but their product or size is no longer there to take them back. */
  unshelvedLines?: number[];
  refund?: Millimes;
  changes?: OrderChange[];
}

export interface NewStep extends Pick<OrderHistoryRow, 'type' | 'at'> {
  by: Author;
  note?: string;
  details?: StepDetails;
}

export function detailsOf(step: OrderHistoryRow): StepDetails {
  return JSON.parse(step.details) as StepDetails;
}

/** Adds a step to the history of an order, given as the step leaves it. */
export async function appendStep(
  trx: Db,
  order: StoredOrder,
  { type, at, by, note = '', details = {} }: NewStep,
): Promise<StoredOrder> {
  const step: OrderHistoryRow = {
    order_number: order.number,
    position: order.history.length,
    type,
    status: order.status,
    at,
    by_id: by.id,
    by_name: by.name,
    note: note.trim(),
    details: JSON.stringify(details),
  };
  await trx.insertInto('order_history').values(step).execute();
  return { ...order, history: [...order.history, step] };
}

/** The ledger keeps each figure of a refund. The order shows the one that stands. */
export async function amendRefund(trx: Db, orderNumber: number, refund: Millimes): Promise<void> {
  const step = await trx
    .selectFrom('order_history')
    .selectAll()
    .where('order_number', '=', orderNumber)
    .where('type', '=', 'return')
    .executeTakeFirstOrThrow();
  await trx
    .updateTable('order_history')
    .set({ details: JSON.stringify({ ...detailsOf(step), refund }) })
    .where('order_number', '=', orderNumber)
    .where('position', '=', step.position)
    .execute();
}
