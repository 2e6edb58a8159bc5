import { sql, type Transaction } from 'kysely';
import { dayNumberOf } from '#domain/books/dashboard.ts';
import type { OrderRow } from '#server/orders/tables.ts';
import { prepared, type Slots } from '#server/platform/db/prepared.ts';
import type { Database } from '#server/platform/db/tables.ts';
import { correctProductSales, queueProductSales, type Sign } from './product-sales.ts';

type Trx = Transaction<Database>;
type SumTable = 'order_counts' | 'daily_counts' | 'daily_sales';

/** A statement that adds a row's `sums` to those of the row with the same `key`, or starts it. */
function adder<Table extends SumTable>(
  table: Table,
  key: readonly (keyof Database[Table] & string)[],
  sums: readonly (keyof Database[Table] & string)[],
): (trx: Trx, row: Database[Table]) => Promise<unknown> {
  const list = (columns: readonly string[]): unknown =>
    sql.join(columns.map((name) => sql.id(name)));
  const additions = sums.map(
    (sum) => sql`${sql.id(sum)} = ${sql.id(table, sum)} + ${sql.id('excluded', sum)}`,
  );
  const columns = [...key, ...sums];
  const add = prepared((db, row: Slots<Record<string, string | number>>) => ({
    compile: () =>
      sql`
      insert into ${sql.id(table)} (${list(columns)})
      values (${sql.join(columns.map((name) => row[name]))})
      on conflict (${list(key)}) do update set ${sql.join(additions)}`.compile(db),
  }));
  return (trx, row) => add(trx, { ...row });
}

const addToCounts = adder('order_counts', ['status'], ['orders']);
const addToDailyCounts = adder('daily_counts', ['day', 'governorate', 'status'], ['orders']);
const addToDay = adder('daily_sales', ['day'], ['orders', 'total']);

/** Counts an order under its status and governorate. Before either changes, count it out with -1. */
export async function countOrder(trx: Trx, order: OrderRow, sign: Sign = 1): Promise<void> {
  const { status, governorate } = order;
  const day = dayNumberOf(order.created_at);
  await addToCounts(trx, { status, orders: sign });
  await addToDailyCounts(trx, { day, governorate, status, orders: sign });
}

function addToSales(trx: Trx, order: OrderRow, sign: Sign): Promise<unknown> {
  const day = dayNumberOf(order.created_at);
  return addToDay(trx, { day, orders: sign, total: sign * order.total_price });
}

/** Adds an order that has just been stored to the sales of its day. */
export async function recordNewSale(trx: Trx, order: OrderRow): Promise<void> {
  await addToSales(trx, order, 1);
  await queueProductSales(trx, order.number);
}

/** Takes an order out of its day's sales with -1, before its lines change, and puts it back with 1. */
export async function recordSale(trx: Trx, order: OrderRow, sign: Sign): Promise<void> {
  await addToSales(trx, order, sign);
  await correctProductSales(trx, order.number, sign);
}
