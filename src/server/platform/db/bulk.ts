import { CompiledQuery, sql, type RawBuilder } from 'kysely';
import { batchesOf } from '../batches.ts';
import { engineOf } from './engine.ts';
import type { Topic } from './revision-tables.ts';
import type { Db } from './tables.ts';
import type { ShopConnection } from './write-kind.ts';

/**
 * Each length of statement is compiled anew, and SQLite's driver frees one only when it is garbage
 * collected. Short ones are mostly of one length, and light. PostgreSQL prefers few round trips.
 */
const PARAMETERS_AT_ONCE = { sqlite: 1000, postgres: 10_000 };

/**
 * Lends a session for large writes, whose statements hold up no request and whose temporary tables
 * go with it. Only its transactions take the writer's turn: outside them, write to nothing else.
 */
export function withBulkSession<Result>(
  db: Db,
  work: (session: Db) => Promise<Result>,
): Promise<Result> {
  return db.connection().execute(async (session) => {
    await session
      .getExecutor()
      .provideConnection((connection) => (connection as ShopConnection).standApart());
    return work(session);
  });
}

/** Several times cheaper than the query builder. All the rows have the columns of the first. */
export async function insertRows(db: Db, table: string, rows: readonly object[]): Promise<void> {
  if (rows.length === 0) return;
  const columns = Object.keys(rows[0] ?? {}) as (keyof object)[];
  const engine = engineOf(db);
  const into = `insert into ${table} ("${columns.join('", "')}") values `;
  for (const batch of batchesOf(rows, Math.floor(PARAMETERS_AT_ONCE[engine] / columns.length))) {
    const parameters: unknown[] = [];
    const place = (value: unknown): string => {
      const number = parameters.push(value);
      return engine === 'postgres' ? `$${number}` : '?';
    };
    const tuples = batch.map((row) => `(${columns.map((name) => place(row[name])).join()})`);
    await db.executeQuery(CompiledQuery.raw(into + tuples.join(), parameters));
  }
}

/**
 * Turns off the triggers of the products, their sizes and their words, for `work` alone. It must
 * then write their JSON, the revisions and the log of changes itself.
 */
export async function withoutTriggers(trx: Db, work: () => Promise<void>): Promise<void> {
  const [off, on] =
    engineOf(trx) === 'postgres'
      ? [sql`set local animalerie.bulk_write = 'on'`, sql`set local animalerie.bulk_write = ''`]
      : [sql`insert into bulk_writes values (1)`, sql`delete from bulk_writes`];
  await off.execute(trx);
  await work();
  await on.execute(trx);
}

/** Moves a revision as its triggers would, by the real clock. */
export async function revise(trx: Db, topic: Topic): Promise<void> {
  await sql`
    insert into revisions values (${topic}, ${Date.now() * 1000})
    on conflict (topic) do update set number =
      case when excluded.number > revisions.number then excluded.number else revisions.number + 1 end
  `.execute(trx);
}

/** A view's own query, as a subquery that reads other tables in the place of those it names. */
export async function viewOver(
  db: Db,
  view: string,
  standIns: Record<string, string>,
): Promise<RawBuilder<unknown>> {
  const read =
    engineOf(db) === 'postgres'
      ? sql<{ text: string }>`select pg_get_viewdef(cast(${view} as regclass)) as text`
      : sql<{ text: string }>`select sql as text from sqlite_schema where name = ${view}`;
  const [definition] = (await read.execute(db)).rows;
  const query = (definition?.text ?? '').replace(/^create view \S+ as|;$/gi, '');
  const tables = Object.entries(standIns).map(
    ([name, standIn]) => `${name} as not materialized (select * from ${standIn})`,
  );
  return sql.raw(`(with ${tables.join()} ${query})`);
}

/** PostgreSQL plans by statistics, which it would refresh only a minute later. SQLite keeps none. */
export async function refreshStatistics(session: Db, tables: readonly string[]): Promise<void> {
  if (engineOf(session) !== 'postgres') return;
  for (const table of tables) await sql`analyze ${sql.id(table)}`.execute(session);
}
