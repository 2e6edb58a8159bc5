import type { components } from '#api/schema.d.ts';
import { hasTag } from '#machines/orders/statuses.ts';
import { findOrder } from '#server/orders/queries.ts';
import { staffView } from '#server/orders/views.ts';
import type { Db } from '#server/platform/db/tables.ts';

const SHOWN = 5;

export async function waitingOrders(
  db: Db,
): Promise<components['schemas']['Dashboard']['waiting']> {
  const counts = await db.selectFrom('order_counts').selectAll().execute();
  const waiting = counts.filter(({ status }) => !hasTag(status, 'closed'));
  // Status by status, the index is already in order: nothing is sorted but these few rows.
  const heads = await Promise.all(
    waiting.map(({ status }) =>
      db
        .selectFrom('orders')
        .select(['id', 'number'])
        .where('status', '=', status)
        .orderBy('number')
        .limit(SHOWN)
        .execute(),
    ),
  );
  const oldest = heads
    .flat()
    .sort((a, b) => a.number - b.number)
    .slice(0, SHOWN);
  const orders = await Promise.all(oldest.map(({ id }) => findOrder(db, { id })));
  return {
    count: waiting.reduce((sum, status) => sum + status.orders, 0),
    oldest: orders.filter((order) => order !== undefined).map(staffView),
  };
}
