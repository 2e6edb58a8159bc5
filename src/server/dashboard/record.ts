import type { Transaction } from 'kysely';
import { dayNumberOf } from '#domain/dashboard.ts';
import { takeLock } from '../db/facts.ts';
import type { Database } from '../db/tables.ts';
import type { StoredOrder } from '../orders/queries.ts';
import type { OrderLineRow, OrderStatus } from '../orders/tables.ts';
import type { ProductSales } from './tables.ts';

type Trx = Transaction<Database>;
type Sign = 1 | -1;

/** One lock covers every figure. A transaction takes it last, so that it cannot deadlock. */
export function lockFigures(trx: Trx): Promise<void> {
  return takeLock(trx, 'sales');
}

async function addToCount(trx: Trx, status: OrderStatus, orders: Sign): Promise<void> {
  await trx
    .insertInto('order_counts')
    .values({ status, orders })
    .onConflict((conflict) =>
      conflict
        .column('status')
        .doUpdateSet((row) => ({ orders: row('order_counts.orders', '+', orders) })),
    )
    .execute();
}

/** Follows an order into a status, and out of the one that it had. */
export async function countOrder(
  trx: Trx,
  { from, to }: { from?: OrderStatus; to: OrderStatus },
): Promise<void> {
  await lockFigures(trx);
  if (from !== undefined) await addToCount(trx, from, -1);
  await addToCount(trx, to, 1);
}

/** A product may be on several lines, and one statement may change a row only once. */
function byProduct(lines: readonly OrderLineRow[], sign: Sign): ProductSales[] {
  const sums = new Map<string, ProductSales>();
  for (const { product_id, qty, unit_price } of lines) {
    const sum = sums.get(product_id) ?? { product_id, qty: 0, total: 0 };
    sum.qty += sign * qty;
    sum.total += sign * qty * unit_price;
    sums.set(product_id, sum);
  }
  return [...sums.values()];
}

async function addToDay(trx: Trx, day: number, orders: Sign, total: number): Promise<void> {
  await trx
    .insertInto('daily_sales')
    .values({ day, orders, total })
    .onConflict((conflict) =>
      conflict.column('day').doUpdateSet((row) => ({
        orders: row('daily_sales.orders', '+', orders),
        total: row('daily_sales.total', '+', total),
      })),
    )
    .execute();
}

async function addToProducts(trx: Trx, day: number, sales: ProductSales[]): Promise<void> {
  await trx
    .insertInto('product_sales')
    .values(sales.map((sale) => ({ ...sale, day })))
    .onConflict((conflict) =>
      conflict.columns(['day', 'product_id']).doUpdateSet((row) => ({
        qty: row('product_sales.qty', '+', row.ref('excluded.qty')),
        total: row('product_sales.total', '+', row.ref('excluded.total')),
      })),
    )
    .execute();
}

async function addToRankings(trx: Trx, day: number, sales: ProductSales[]): Promise<void> {
  const rankings = await trx.selectFrom('rankings').selectAll().execute();
  const rows = rankings
    .filter(({ days, last_day }) => day > last_day - days && day <= last_day)
    .flatMap(({ days }) => sales.map((sale) => ({ ...sale, days })));
  if (rows.length === 0) return;
  await trx
    .insertInto('ranked_sales')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['days', 'product_id']).doUpdateSet((row) => ({
        qty: row('ranked_sales.qty', '+', row.ref('excluded.qty')),
        total: row('ranked_sales.total', '+', row.ref('excluded.total')),
      })),
    )
    .execute();
}

/** Adds an order to the sales of the day on which it was placed. A sign of -1 takes it back out. */
export async function recordSale(trx: Trx, order: StoredOrder, sign: Sign = 1): Promise<void> {
  const day = dayNumberOf(order.created_at);
  const sales = byProduct(order.lines, sign);
  await lockFigures(trx);
  await addToDay(trx, day, sign, sign * order.total_price);
  await addToProducts(trx, day, sales);
  await addToRankings(trx, day, sales);
}
