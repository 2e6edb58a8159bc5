import { setImmediate as letOthersRun } from 'node:timers/promises';
import { sql } from 'kysely';
import { readCategorySets } from '#server/catalogue/products/category-sets.ts';
import { documentOf } from '#server/catalogue/products/search-terms.ts';
import { clearSearchIndex, indexForSearch } from '#server/platform/db/search.ts';
import type { Db } from '#server/platform/db/tables.ts';
import type { Table } from './layout.ts';

const ROWS_AT_ONCE = 200;
const FILES_AT_ONCE = 4;

type Row = Record<string, unknown>;

export interface Copy {
  /** It must not change meanwhile. */
  from: Db;
  /** A transaction. */
  to: Db;
  tables: readonly Table[];
  signal?: AbortSignal | undefined;
}

async function readAfter(db: Db, table: Table, last: Row | undefined): Promise<Row[]> {
  const key = sql.join(table.key.map((column) => sql.id(column)));
  const after = last && sql`where (${key}) > (${sql.join(table.key.map((name) => last[name]))})`;
  const { rows } = await sql<Row>`
    select * from ${sql.id(table.name)} ${after ?? sql``}
    order by ${key} limit ${table.holdsFiles ? FILES_AT_ONCE : ROWS_AT_ONCE}`.execute(db);
  return rows;
}

async function copyRows({ from, to, signal }: Copy, table: Table): Promise<void> {
  const columns = sql.join(table.columns.map((column) => sql.id(column)));
  let rows = await readAfter(from, table, undefined);
  while (rows.length > 0) {
    const values = rows.map((row) => sql`(${sql.join(table.columns.map((name) => row[name]))})`);
    await sql`insert into ${sql.id(table.name)} (${columns}) values ${sql.join(values)}`.execute(
      to,
    );
    await letOthersRun(undefined, { signal });
    rows = await readAfter(from, table, rows.at(-1));
  }
}

async function indexProducts({ to, signal }: Copy): Promise<void> {
  const categories = new Map((await readCategorySets(to)).map(({ key, names }) => [key, names]));
  for (let lastKey = -1; ;) {
    const products = await to
      .selectFrom('products')
      .select(['key', 'name', 'description', 'category_set'])
      .where('key', '>', lastKey)
      .orderBy('key')
      .limit(ROWS_AT_ONCE)
      .execute();
    if (products.length === 0) return;
    const keys = products.map(({ key }) => key);
    const allSizes = await to
      .selectFrom('product_sizes')
      .select(['product_key', 'name', 'price', 'sku', 'barcode', 'weight'])
      .where('product_key', 'in', keys)
      .execute();
    for (const product of products) {
      const category = categories.get(product.category_set) ?? [];
      const sizes = allSizes.filter((size) => size.product_key === product.key);
      await indexForSearch(to, product.key, documentOf({ ...product, category, sizes }));
    }
    lastKey = Math.max(...keys);
    await letOthersRun(undefined, { signal });
  }
}

/** Makes one database hold what another holds, a few rows at a time, whatever their engines. */
export async function copyShop(copy: Copy): Promise<void> {
  await clearSearchIndex(copy.to);
  for (const { name } of [...copy.tables].reverse()) {
    await sql`delete from ${sql.id(name)}`.execute(copy.to);
  }
  for (const table of copy.tables) await copyRows(copy, table);
  await indexProducts(copy);
}
