import { sql, type Expression, type RawBuilder } from 'kysely';
import { prepared, type Slots } from './prepared.ts';
import type { Topic } from './revision-tables.ts';
import type { Db } from './tables.ts';

/** As a part of a statement, so that the revision is that of the rows read with it. */
export function revisionOf(topic: Topic): RawBuilder<number> {
  return sql`coalesce((select number from revisions where topic = ${sql.lit(topic)}), 0)`;
}

/** The statement that moves a revision, given the real clock's microseconds. */
export function revising(topic: Topic, now: Expression<number> | number): RawBuilder<unknown> {
  return sql`
    insert into revisions values (${sql.lit(topic)}, ${now})
    on conflict (topic) do update set number =
      case when excluded.number > revisions.number then excluded.number else revisions.number + 1 end`;
}

export const microseconds = (): number => Date.now() * 1000;

export async function revise(trx: Db, topic: Topic): Promise<void> {
  await revising(topic, microseconds()).execute(trx);
}

export async function reviseAll(trx: Db): Promise<void> {
  for (const topic of ['shop', 'listing', 'words'] as const) await revise(trx, topic);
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
