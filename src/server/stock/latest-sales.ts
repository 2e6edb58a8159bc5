import { sql } from 'kysely';
import type { Db } from '../db/tables.ts';
import type { Movement } from './movements.ts';

/**
 * Those of these rises that would take a shelf back to what it held before some of its latest sales:
 * the ones since it was last counted, supplied or imported, less cancellations and returns.
 * `version` is the product's as it was read. Each comes with the time of the first sale that it undoes.
 */
export async function findUnsellings<Rise extends Movement>(
  db: Db,
  rises: readonly Rise[],
): Promise<(Rise & { since: number })[]> {
  const values = rises.map(
    ({ key, version, size, change }, place) =>
      sql`(${sql.raw([place, key, version, change].join())}, ${size})`,
  );
  const { rows } = await sql<{ place: number; since: number }>`
    with rises (place, key, version, rise, size) as (values ${sql.join(values)})
    select place, max(at) as since from (
      select place, rise, at, -sum(change) over newer as sold,
        count(*) filter (where cause not in ('order', 'cancellation', 'return')) over newer as others
      from rises cross join stock_movements as movement
      where product_key = rises.key and movement.version <= rises.version
        and movement.size = rises.size
      window newer as (partition by place order by movement.version desc)) as past
    where others = 0 and sold = rise group by place`.execute(db);
  return rows.flatMap(({ place, since }) => {
    const rise = rises[place];
    return rise ? { ...rise, since } : [];
  });
}
