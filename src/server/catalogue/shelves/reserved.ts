import { sql, type ExpressionBuilder, type SelectQueryBuilder } from 'kysely';
import { statusesWith } from '#machines/orders/statuses.ts';
import { isAmong } from '#server/platform/db/json.ts';
import type { Database, Db } from '#server/platform/db/tables.ts';
import { SIZE_TODAY } from '../stock/ordered-sizes.ts';

export interface Reservation {
  product_id: string;
  order_number: number;
  /** By its latest name. */
  size: string;
  qty: number;
}

/** An order is paid either before its parcel leaves, or at the customer's door. */
function ordersInTheShop(
  line: ExpressionBuilder<Database, 'order_lines'>,
): SelectQueryBuilder<Database, 'orders' | 'order_lines', { number: number }> {
  return line
    .selectFrom('orders')
    .select('number')
    .where('status', 'in', statusesWith('holdsStock'))
    .where((order) => {
      const shipping = order
        .selectFrom('order_history as step')
        .select('step.position')
        .whereRef('step.order_number', '=', 'orders.number')
        .where('step.type', '=', 'ship');
      return order.not(order.exists(shipping));
    });
}

/** What these products owe to each order that has not left the shop. */
export async function readReservations(db: Db, ids: readonly string[]): Promise<Reservation[]> {
  const size = sql.raw<string>(SIZE_TODAY);
  const rows = await db
    .selectFrom('order_lines')
    .select(({ fn }) => ['product_id', 'order_number', size.as('size'), fn.sum('qty').as('qty')])
    .where('order_number', 'in', ordersInTheShop)
    .where(isAmong(db, 'product_id', sql.val(JSON.stringify(ids))))
    .groupBy(['product_id', 'order_number', size])
    .execute();
  return rows.map((row) => ({ ...row, qty: Number(row.qty) }));
}
