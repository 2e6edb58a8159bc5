import { sql, type Transaction } from 'kysely';
import { startOfDay } from '#domain/books/dashboard.ts';
import { lastOrderNumber } from '#server/orders/queries.ts';
import { forgetFact, readFact } from '#server/platform/db/facts.ts';
import { prepared, type Slots } from '#server/platform/db/prepared.ts';
import type { Database, Db } from '#server/platform/db/tables.ts';

// Each product's sums lie on pages of their own, which an order would have to flush. So new orders
// are summed in batches, and whoever reads or corrects the sums first adds those that wait.

type Trx = Transaction<Database>;
export type Sign = 1 | -1;

/** The number of the first order that waits. Without this fact, none does. */
const FIRST_UNSUMMED = 'first_unsummed_order';
export const ORDERS_IN_A_BATCH = 500;

const DAY = sql`(created_at + ${sql.lit(-startOfDay(0))}) / ${sql.lit(startOfDay(1) - startOfDay(0))}`;

async function addLines(trx: Trx, first: number, last: number, sign: Sign): Promise<void> {
  const lines = sql`(
    select ${DAY} as day, product_id, ${sql.lit(sign)} * qty as qty, unit_price
    from orders join order_lines on order_number = number
    where number between ${first} and ${last} and order_number between ${first} and ${last}
  ) as line`;
  await sql`
    insert into product_sales (day, product_id, qty, total)
    select day, product_id, sum(qty), sum(qty * unit_price) from ${lines} group by day, product_id
    on conflict (day, product_id) do update
    set qty = product_sales.qty + excluded.qty, total = product_sales.total + excluded.total
  `.execute(trx);
  await sql`
    insert into ranked_sales (days, product_id, qty, total)
    select days, product_id, sum(qty), sum(qty * unit_price) from ${lines} cross join rankings
    where day between last_day - days + 1 and last_day group by days, product_id
    on conflict (days, product_id) do update
    set qty = ranked_sales.qty + excluded.qty, total = ranked_sales.total + excluded.total
  `.execute(trx);
}

export async function sumWaitingOrders(trx: Trx): Promise<void> {
  const first = await readFact(trx, FIRST_UNSUMMED);
  if (first === undefined) return;
  await addLines(trx, Number(first), await lastOrderNumber(trx), 1);
  await forgetFact(trx, FIRST_UNSUMMED);
}

const markIfFirst = prepared((db, { number }: Slots<{ number: string }>) =>
  db
    .insertInto('facts')
    .values({ name: FIRST_UNSUMMED, value: number })
    .onConflict((conflict) => conflict.column('name').doNothing()),
);

/** Puts a new order in the batch. */
export async function queueProductSales(trx: Trx, number: number): Promise<void> {
  await markIfFirst(trx, { number: String(number) });
  if (number % ORDERS_IN_A_BATCH === 0) await sumWaitingOrders(trx);
}

/** Takes an order's lines out of the sums, or puts them back, as they are stored now. */
export async function correctProductSales(trx: Trx, number: number, sign: Sign): Promise<void> {
  await sumWaitingOrders(trx);
  await addLines(trx, number, number, sign);
}

/** After this, the sums hold every order that was placed before the call. */
export async function catchUpProductSales(db: Db): Promise<void> {
  if ((await readFact(db, FIRST_UNSUMMED)) === undefined) return;
  await db.transaction().execute(sumWaitingOrders);
}
