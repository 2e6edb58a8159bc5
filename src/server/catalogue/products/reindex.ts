import { sql } from 'kysely';
import { indexAllForSearch } from '#server/platform/db/search.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { documentOf } from './search-terms.ts';
import { parseList } from './stored-lists.ts';

/** Gives the search index the present words of those products that exist. A few hundred at most. */
export async function reindexProducts(trx: Db, keys: readonly number[]): Promise<void> {
  if (keys.length === 0) return;
  const products = await trx
    .selectFrom('products')
    .innerJoin('category_sets as sets', 'sets.key', 'category_set')
    .select(['products.key', 'name', 'description', 'names'])
    .where('products.key', 'in', keys)
    .execute();
  if (products.length === 0) return;
  const allSizes = await trx
    .selectFrom('product_sizes')
    .select(['product_key', 'name', 'sku', 'barcode'])
    .where('product_key', 'in', keys)
    .execute();
  const rows = products.map(({ key, names, ...product }) => {
    const sizes = allSizes.filter((size) => size.product_key === key);
    const { name, details } = documentOf({ ...product, category: parseList(names), sizes });
    return sql`(${sql.lit(key)}, ${name.join(' ')}, ${details.join(' ')})`;
  });
  await indexAllForSearch(
    trx,
    sql`select column1 as product_key, column2 as name, column3 as details
      from (values ${sql.join(rows)}) as given order by 1`,
  );
}
