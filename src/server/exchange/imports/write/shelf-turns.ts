import { sql } from 'kysely';
import type { MovementRow } from '#server/catalogue/stock/tables.ts';
import type { Db } from '#server/platform/db/tables.ts';

/** What one write did to a product's shelves. */
export interface Turn extends Pick<MovementRow, 'version' | 'cause' | 'source'> {
  isUndone: boolean;
  changes: Map<string, number>;
}

type Row = Pick<MovementRow, 'product_key' | 'version' | 'cause' | 'source' | 'size' | 'change'> & {
  is_undone: number;
  /** Within a version: its movements, its renames, then the counts that confirmed it. */
  stage: number;
};

const RENAME = 1;

/** By product key, in order. A rename that moved nothing, and a count that did not, are turns too. */
export async function readShelfTurns(
  db: Db,
  keys: readonly number[],
): Promise<Map<number, Turn[]>> {
  const products = new Map<number, Turn[]>();
  if (keys.length === 0) return products;
  const isListed = sql`product_key in (${sql.raw(keys.join())})`;
  const { rows } = await sql<Row>`
    select product_key, version, 0 as stage, cause, source, size, change,
      case cause when 'import' then (select count(undone) from import_journals where id = source)
        else 0 end as is_undone
    from stock_movements where ${isListed}
    union all select product_key, version, ${sql.lit(RENAME)}, 'count', null, name, 0, 0
    from size_renames where ${isListed}
    union all select product_key, version, 2, 'count', null, size, 0, 0
    from stock_confirmations where ${isListed}
    order by product_key, version, stage`.execute(db);
  for (const [at, { product_key: key, version, stage, size, change, ...row }] of rows.entries()) {
    const turns = products.get(key) ?? [];
    products.set(key, turns);
    const last = rows[at - 1];
    if (last?.product_key !== key || last.version !== version || last.stage !== stage) {
      const { cause, source } = row;
      turns.push({ version, cause, source, isUndone: row.is_undone > 0, changes: new Map() });
    }
    if (stage !== RENAME) turns.at(-1)?.changes.set(size, change);
  }
  return products;
}
