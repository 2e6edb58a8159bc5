import { CompiledQuery } from 'kysely';
import { engineOf, type Engine } from './engine.ts';
import type { Db } from './tables.ts';

export type Prepared<Parameters extends unknown[], Row> = (
  db: Db,
  ...parameters: Parameters
) => Promise<Row[]>;

/** A `select` whose text is written once, for the reads of every page. Each `?` is a parameter. */
export function prepared<Parameters extends unknown[], Row>(
  textFor: (engine: Engine) => string,
): Prepared<Parameters, Row> {
  let count = 0;
  const queries = {
    sqlite: CompiledQuery.raw(textFor('sqlite')),
    postgres: CompiledQuery.raw(textFor('postgres').replaceAll('?', () => `$${++count}`)),
  };
  return async (db, ...parameters) => {
    const { rows } = await db.executeQuery<Row>({ ...queries[engineOf(db)], parameters });
    return rows;
  };
}
