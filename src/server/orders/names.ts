import { sql, type SelectQueryBuilder } from 'kysely';
import { contains, startsWith } from '#server/platform/db/contains.ts';
import { prepared, type Slots } from '#server/platform/db/prepared.ts';
import type { Database, Db } from '#server/platform/db/tables.ts';
import { clipped, endingsOf } from './search-keys.ts';

const addToName = prepared((db, { name, sign }: Slots<{ name: string; sign: number }>) =>
  db
    .updateTable('order_names')
    .set((row) => ({ orders: row('orders', '+', sign) }))
    .where('name', '=', name)
    .returning(['key', 'orders']),
);

async function learnName(trx: Db, name: string): Promise<void> {
  const { key } = await trx
    .insertInto('order_names')
    .values({ key: sql`(select coalesce(max(key), 0) + 1 from order_names)`, name, orders: 1 })
    .returning('key')
    .executeTakeFirstOrThrow();
  const endings = endingsOf(name).map((ending) => ({ ending, name_key: key }));
  if (endings.length > 0) await trx.insertInto('name_endings').values(endings).execute();
}

/** Counts one more order under a folded name. */
export async function addName(trx: Db, name: string): Promise<void> {
  const [known] = await addToName(trx, { name, sign: 1 });
  if (!known) await learnName(trx, name);
}

/** Counts one less. A name that no order bears leaves no trace: its owner may have asked for that. */
export async function removeName(trx: Db, name: string): Promise<void> {
  const [known] = await addToName(trx, { name, sign: -1 });
  if (known?.orders !== 0) return;
  await trx.deleteFrom('order_names').where('key', '=', known.key).execute();
  await trx
    .deleteFrom('name_endings')
    .where('ending', 'in', ['', ...endingsOf(name)])
    .where('name_key', '=', known.key)
    .execute();
}

/** The names that hold each of these folded words, found from the longest. */
export function namesHolding(
  db: Db,
  words: readonly string[],
): SelectQueryBuilder<Database, 'order_names', object> {
  const [longest = ''] = words.toSorted((one, other) => other.length - one.length);
  const keys = db
    .selectFrom('name_endings')
    .select('name_key')
    .where(startsWith('ending', clipped(longest)));
  return db
    .selectFrom('order_names')
    .where('key', 'in', keys)
    .where((where) => where.and(words.map((word) => contains('name', word))));
}
