import { CompiledQuery, sql } from 'kysely';
import { onPostgres } from './postgres.ts';

const EXPLAIN = onPostgres ? 'explain (costs off)' : 'explain query plan';

/** The steps of the engine's plan, for each query that `read` makes on the database it is handed. */
export async function plansOf(db, read) {
  const queries = [];
  await read(
    db.withPlugin({
      transformQuery({ node, queryId }) {
        queries.push(db.getExecutor().compileQuery(node, queryId));
        return node;
      },
      transformResult: async ({ result }) => result,
    }),
  );
  const snapshot = db.transaction().setAccessMode('read only');
  return snapshot.execute(async (trx) => {
    // A test has so few rows that PostgreSQL would scan and sort them, even with the right index.
    if (onPostgres) await sql`set local enable_seqscan = off`.execute(trx);
    if (onPostgres) await sql`set local enable_sort = off`.execute(trx);
    const plans = [];
    for (const query of queries) {
      const explain = CompiledQuery.raw(`${EXPLAIN} ${query.sql}`, query.parameters);
      const { rows } = await trx.executeQuery(explain);
      plans.push(rows.map((row) => row.detail ?? row['QUERY PLAN']));
    }
    return plans;
  });
}
