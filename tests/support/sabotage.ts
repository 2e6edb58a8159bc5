import { sql } from 'kysely';
import { onPostgres } from './postgres.ts';

const OUTCOMES = {
  skip: { sqlite: 'select raise(ignore)', postgres: 'return null' },
  fail: { sqlite: "select raise(abort, 'sabotaged')", postgres: "raise 'sabotaged'" },
};

/** Makes the database skip a write, or fail on it. Answers the function that mends it. */
export async function sabotage(db, outcome, { before, when = 'true' }) {
  const run = (statement) => sql.raw(statement).execute(db);
  const trigger = `create trigger fault before ${before} for each row when (${when})`;
  const { sqlite, postgres } = OUTCOMES[outcome];
  if (!onPostgres) {
    await run(`${trigger} begin ${sqlite}; end`);
    return () => run('drop trigger fault');
  }
  await run(
    `create function fault() returns trigger language plpgsql as $$begin ${postgres}; end$$`,
  );
  await run(`${trigger} execute function fault()`);
  return () => run('drop function fault cascade');
}
