import { sql } from 'kysely';
import type { components } from '#api/schema.d.ts';
import type { Db } from '../db/tables.ts';

type OrderFlow = components['schemas']['OrderFlow'];

/** Neither database has a median that the other knows: it is the mean of the middle rows. */
async function transitionsIn(db: Db): Promise<OrderFlow['transitions']> {
  const rows = await db
    .with('steps', (query) =>
      query
        .selectFrom('order_history as step')
        .innerJoin('order_history as previous', (join) =>
          join
            .onRef('previous.order_number', '=', 'step.order_number')
            .on('previous.position', '=', sql`step.position - 1`),
        )
        .select(['previous.status', 'step.type', sql<number>`step.at - previous.at`.as('wait')]),
    )
    .with('ranked', (query) =>
      query
        .selectFrom('steps')
        .selectAll()
        .select([
          sql<number>`row_number() over (partition by status, type order by wait)`.as('place'),
          sql<number>`count(*) over (partition by status, type)`.as('orders'),
        ]),
    )
    .selectFrom('ranked')
    .select(({ fn }) => ['status', 'type', 'orders', fn.avg('wait').as('median')])
    .where(sql<boolean>`2 * place between orders and orders + 2`)
    .groupBy(['status', 'type', 'orders'])
    .orderBy('status')
    .orderBy('type')
    .execute();
  return rows.map(({ status, type, orders, median }) => ({
    from: status,
    type,
    orders,
    medianSeconds: Number(median) / 1000,
  }));
}

export async function readOrderFlow(db: Db): Promise<OrderFlow> {
  const statuses = await db
    .selectFrom('order_counts')
    .select(['status', 'orders'])
    .where('orders', '>', 0)
    .orderBy('status')
    .execute();
  return { statuses, transitions: await transitionsIn(db) };
}
