import { prepared, type Slots } from '../db/prepared.ts';
import type { Db } from '../db/tables.ts';
import { lastOrderNumber } from '../orders/queries.ts';
import type { Breathe } from '../pace.ts';

const ORDERS_AT_ONCE = 1000;

/** Units, by product id, then by the size that the orders name. */
export type NetSales = Map<string, Map<string, number>>;

const selectSales = prepared((db, { first, last }: Slots<{ first: number; last: number }>) =>
  db
    .selectFrom('order_lines')
    .select(({ fn }) => ['product_id', 'size', fn.sum<number>('qty').as('qty')])
    .where((line) => line.between('order_number', first, last))
    .where(
      'order_number',
      'not in',
      db
        .selectFrom('orders')
        .select('number')
        .where('status', 'in', ['cancelled', 'returned'])
        .where((order) => order.between('number', first, last)),
    )
    .groupBy(['product_id', 'size']),
);

/**
 * What was ordered since an instant, and neither cancelled nor returned. It reads the orders and not
 * the movements, which a shop lacks for what it sold before it had them.
 */
export async function readNetSales(db: Db, since: number, breathe: Breathe): Promise<NetSales> {
  const sales: NetSales = new Map();
  const oldest = await db
    .selectFrom('orders')
    .select('number')
    .where('created_at', '>=', since)
    .orderBy('created_at')
    .orderBy('number')
    .limit(1)
    .executeTakeFirst();
  if (!oldest) return sales;

  const newest = await lastOrderNumber(db);
  for (let first = oldest.number; first <= newest; first += ORDERS_AT_ONCE) {
    const lines = await selectSales(db, { first, last: first + ORDERS_AT_ONCE - 1 });
    for (const { product_id: id, size, qty } of lines) {
      const sizes = sales.get(id) ?? new Map<string, number>();
      sales.set(id, sizes.set(size, (sizes.get(size) ?? 0) + qty));
    }
    await breathe();
  }
  return sales;
}
