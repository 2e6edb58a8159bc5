import { sql, type RawBuilder } from 'kysely';
import { prepared, type Slots } from './prepared.ts';
import type { Db } from './tables.ts';

/**
 * What a revision follows: all that a shopper can see; what decides which products a listing holds,
 * and in what order (a sale does not); or the words by which products are found.
 */
export type Topic = 'shop' | 'listing' | 'words';

/** Only triggers write them. They describe one database, so a backup does not carry them over. */
export interface RevisionTables {
  revisions: { topic: Topic; number: number };
  /** The `listing` revision at which each product last changed, or was deleted. */
  product_changes: { product_key: number; revision: number };
}

export const REVISION_TABLES: readonly string[] = ['revisions', 'product_changes'];

/** As a part of a statement, so that the revision is that of the rows read with it. */
export function revisionOf(topic: Topic): RawBuilder<number> {
  return sql`coalesce((select number from revisions where topic = ${sql.lit(topic)}), 0)`;
}

const selectRevision = prepared((db, { topic }: Slots<{ topic: Topic }>) =>
  db.selectFrom('revisions').select('number').where('topic', '=', topic),
);

/**
 * Grows with every committed change, whoever made it. It is never below the time of that change in
 * microseconds, so a shop restored from an old backup does not use a number twice.
 */
export async function readRevision(db: Db, topic: Topic = 'shop'): Promise<number> {
  const [revision] = await selectRevision(db, { topic });
  return revision?.number ?? 0;
}
