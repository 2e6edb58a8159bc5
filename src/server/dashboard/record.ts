import { sql, type Transaction } from 'kysely';
import { dayNumberOf } from '#domain/dashboard.ts';
import { prepared, type Slots } from '../db/prepared.ts';
import type { Database } from '../db/tables.ts';
import type { StoredOrder } from '../orders/queries.ts';
import type { OrderRow } from '../orders/tables.ts';
import type { SalesTables } from './tables.ts';

type Trx = Transaction<Database>;
type Sign = 1 | -1;

/** A statement that adds a row's `sums` to those of the row with the same `key`, or starts it. */
function adder<Table extends keyof SalesTables>(
  table: Table,
  key: readonly (keyof SalesTables[Table] & string)[],
  sums: readonly (keyof SalesTables[Table] & string)[],
): (trx: Trx, row: SalesTables[Table]) => Promise<unknown> {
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
const addToProduct = adder('product_sales', ['day', 'product_id'], ['qty', 'total']);

const addToRankings = prepared((db, sale: Slots<SalesTables['product_sales']>) =>
  db
    .insertInto('ranked_sales')
    .columns(['days', 'product_id', 'qty', 'total'])
    .expression(
      db
        .selectFrom('rankings')
        .select((row) => [
          'days',
          row.cast(sale.product_id, 'text').as('product_id'),
          row.cast(sale.qty, 'bigint').as('qty'),
          row.cast(sale.total, 'bigint').as('total'),
        ])
        .where(sql<boolean>`${sale.day} between last_day - days + 1 and last_day`),
    )
    .onConflict((conflict) =>
      conflict.columns(['days', 'product_id']).doUpdateSet((row) => ({
        qty: row('ranked_sales.qty', '+', row.ref('excluded.qty')),
        total: row('ranked_sales.total', '+', row.ref('excluded.total')),
      })),
    ),
);

/** Counts an order under its status and governorate. Before either changes, count it out with -1. */
export async function countOrder(trx: Trx, order: OrderRow, sign: Sign = 1): Promise<void> {
  const { status, governorate } = order;
  const day = dayNumberOf(order.created_at);
  await addToCounts(trx, { status, orders: sign });
  await addToDailyCounts(trx, { day, governorate, status, orders: sign });
}

/** Adds an order to the sales of the day on which it was placed. A sign of -1 takes it back out. */
export async function recordSale(trx: Trx, order: StoredOrder, sign: Sign = 1): Promise<void> {
  const day = dayNumberOf(order.created_at);
  await addToDay(trx, { day, orders: sign, total: sign * order.total_price });
  for (const { product_id, qty, unit_price } of order.lines) {
    const sale = { day, product_id, qty: sign * qty, total: sign * qty * unit_price };
    await addToProduct(trx, sale);
    await addToRankings(trx, sale);
  }
}
