import type { SelectQueryBuilder } from 'kysely';
import { UNPAID } from '#domain/books/payment-lines.ts';
import { phrase } from '#domain/texts/texts.ts';
import { hasTag } from '#machines/orders/statuses.ts';
import { prepared } from '#server/platform/db/prepared.ts';
import type { Database, Db } from '#server/platform/db/tables.ts';
import { Page, sliceOf, type Paging } from '#server/platform/http/answers.ts';
import { notFound } from '#server/platform/http/refusals.ts';
import type { OrderHistoryRow, OrderLineRow, OrderRow, SearchKeys } from './tables.ts';

export interface StoredOrder extends OrderRow {
  lines: OrderLineRow[];
  history: OrderHistoryRow[];
  /** The courier's payment that covers its parcel. Read only while the order is paid or delivered. */
  coveredBy?: number;
}

/** An order as it is to be stored. The writer works out its search keys. */
export type OrderDraft = Omit<StoredOrder, keyof SearchKeys>;

type Orders = SelectQueryBuilder<Database, 'orders', object>;

async function paymentsCovering(db: Db, rows: readonly OrderRow[]): Promise<Map<number, number>> {
  const collected = rows
    .filter(({ status, courier }) => courier !== '' && hasTag(status, 'collected'))
    .map(({ number }) => number);
  if (collected.length === 0) return new Map();
  const parcels = await db
    .selectFrom('parcels')
    .select(['order_number', 'payment_number'])
    .where('order_number', 'in', collected)
    .where('payment_number', '<>', UNPAID)
    .execute();
  return new Map(parcels.map((parcel) => [parcel.order_number, parcel.payment_number]));
}

/** Three queries at most, however many orders there are. */
export async function withDetails(db: Db, rows: readonly OrderRow[]): Promise<StoredOrder[]> {
  if (rows.length === 0) return [];
  const payments = await paymentsCovering(db, rows);
  const orders = new Map<number, StoredOrder>(
    rows.map((row) => [
      row.number,
      { ...row, lines: [], history: [], coveredBy: payments.get(row.number) },
    ]),
  );
  const numbers = [...orders.keys()];
  const lines = await db
    .selectFrom('order_lines')
    .selectAll()
    .where('order_number', 'in', numbers)
    .orderBy('order_number')
    .orderBy('position')
    .execute();
  const history = await db
    .selectFrom('order_history')
    .selectAll()
    .where('order_number', 'in', numbers)
    .orderBy('order_number')
    .orderBy('position')
    .execute();
  for (const line of lines) orders.get(line.order_number)?.lines.push(line);
  for (const step of history) orders.get(step.order_number)?.history.push(step);
  return [...orders.values()];
}

export async function findOrder(
  db: Db,
  match: { id: string } | { number: number },
): Promise<StoredOrder | undefined> {
  const rows = await db
    .selectFrom('orders')
    .selectAll()
    .where((order) => order.and(match))
    .execute();
  const [order] = await withDetails(db, rows);
  return order;
}

export async function requireOrder(db: Db, key: string | number): Promise<StoredOrder> {
  const order = await findOrder(db, typeof key === 'string' ? { id: key } : { number: key });
  if (order === undefined) throw notFound(phrase('orders.unknown'));
  return order;
}

const selectLastNumber = prepared((db) =>
  db.selectFrom('orders').select(({ fn }) => fn.max<number | null>('number').as('number')),
);

export async function lastOrderNumber(db: Db): Promise<number> {
  const [last] = await selectLastNumber(db, {});
  return last?.number ?? 0;
}

/** From the running sums, so that it costs no scan. */
export async function countAllOrders(db: Db): Promise<number> {
  const counts = await db.selectFrom('order_counts').select('orders').execute();
  return counts.reduce((sum, { orders }) => sum + orders, 0);
}

export async function countOf(orders: Orders): Promise<number> {
  const { total } = await orders
    .select(({ fn }) => fn.countAll().as('total'))
    .executeTakeFirstOrThrow();
  return Number(total);
}

export async function ordersOf(
  db: Db,
  userId: string,
  { idempotencyKey: key, ...paging }: Paging & { idempotencyKey?: string },
): Promise<Page<StoredOrder>> {
  const own = db.selectFrom('orders').where('user_id', '=', userId);
  const orders = key === undefined ? own : own.where('idempotency_key', '=', key);
  const { limit, offset } = sliceOf(paging);
  const rows = await orders
    .selectAll()
    .orderBy('number', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  return new Page(await withDetails(db, rows), await countOf(orders));
}
