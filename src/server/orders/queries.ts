import { sql, type Expression, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { operations } from '#api/schema.d.ts';
import { fold } from '#domain/text.ts';
import { contains } from '../db/contains.ts';
import type { Database, Db } from '../db/tables.ts';
import { Page, sliceOf, type Paging } from '../http/answers.ts';
import type { OrderHistoryRow, OrderLineRow, OrderRow } from './tables.ts';

export interface StoredOrder extends OrderRow {
  lines: OrderLineRow[];
  history: OrderHistoryRow[];
}

type ListQuery = NonNullable<operations['listOrders']['parameters']['query']>;
type Orders = SelectQueryBuilder<Database, 'orders', object>;

/** Each is the leading term of an index, and must be written as the index has it. */
const SORT_KEYS = {
  user: sql`user_name_folded`,
  date: sql`created_at`,
  total: sql`total_price`,
  paid: sql`coalesce(paid_at, 0)`,
  delivered: sql`coalesce(delivered_at, 0)`,
};

const FEW_MATCHES = 1000;
const NUMBER_SIGN = /(?:#|\bn°|\bno) ?(?=\d)/g;
const ORDER_NUMBER = /^\d{1,9}$/;

/** Two queries, however many orders there are. */
async function withDetails(db: Db, rows: readonly OrderRow[]): Promise<StoredOrder[]> {
  if (rows.length === 0) return [];
  const orders = new Map<number, StoredOrder>(
    rows.map((row) => [row.number, { ...row, lines: [], history: [] }]),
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
  match: { id: string } | { user_id: string; idempotency_key: string },
): Promise<StoredOrder | undefined> {
  const rows = await db
    .selectFrom('orders')
    .selectAll()
    .where((where) => where.and(match))
    .execute();
  const [order] = await withDetails(db, rows);
  return order;
}

/** Numbers have no gap, so the last one is also the count, and costs no scan. */
export async function lastOrderNumber(db: Db): Promise<number> {
  const last = await db
    .selectFrom('orders')
    .select('number')
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.number ?? 0;
}

async function countOf(orders: Orders): Promise<number> {
  const { total } = await orders
    .select(({ fn }) => fn.countAll().as('total'))
    .executeTakeFirstOrThrow();
  return Number(total);
}

async function pageOf(db: Db, orders: Orders, paging: Paging): Promise<StoredOrder[]> {
  const { limit, offset } = sliceOf(paging);
  return withDetails(db, await orders.selectAll().limit(limit).offset(offset).execute());
}

function sorted(orders: Orders, { sort, direction = 'asc' }: ListQuery): Orders {
  if (sort === undefined) return orders.orderBy('number', 'desc');
  const byKey = sort === 'number' ? orders : orders.orderBy(SORT_KEYS[sort], direction);
  return byKey.orderBy('number', direction);
}

function matches(word: string): Expression<SqlBool> {
  const isInName = contains('user_name_folded', word);
  return ORDER_NUMBER.test(word) ? sql`(number = ${Number(word)} or ${isInName})` : isInName;
}

export async function searchOrders(db: Db, query: ListQuery): Promise<Page<StoredOrder>> {
  const keyword = fold(query.keyword ?? '').replace(NUMBER_SIGN, '');
  const words = [...new Set(keyword.split(' '))].filter((word) => word !== '');
  const all: Orders = db.selectFrom('orders');
  const found = words.reduce((orders, word) => orders.where(matches(word)), all);
  const total = await (words.length === 0 ? lastOrderNumber(db) : countOf(found));
  // Walking a sort's index fills a page at once when matches are many, but reads every row when
  // they are few. Those are picked from the index of names instead, then sorted.
  const areFew = words.length > 0 && total <= FEW_MATCHES;
  const orders = areFew ? all.where('number', 'in', found.select('number')) : found;
  return new Page(await pageOf(db, sorted(orders, query), query), total);
}

export async function ordersOf(
  db: Db,
  userId: string,
  { idempotencyKey: key, ...paging }: Paging & { idempotencyKey?: string },
): Promise<Page<StoredOrder>> {
  const own = db.selectFrom('orders').where('user_id', '=', userId);
  const orders = key === undefined ? own : own.where('idempotency_key', '=', key);
  return new Page(await pageOf(db, sorted(orders, {}), paging), await countOf(orders));
}
