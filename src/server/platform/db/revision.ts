import { sql, type RawBuilder } from 'kysely';
import { prepared, type Slots } from './prepared.ts';
import type { Topic } from './revision-tables.ts';
import type { Db } from './tables.ts';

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
