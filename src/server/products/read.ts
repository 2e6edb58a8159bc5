import { sql } from 'kysely';
import type { components } from '#api/schema.d.ts';
import { fold } from '#domain/text.ts';
import { isAmong, JsonWriter, listedNumbers } from '../db/json.ts';
import { prepared, type Slots } from '../db/prepared.ts';
import { revisionOf } from '../db/revision.ts';
import type { Db } from '../db/tables.ts';
import { productJson, summaryJson } from './product-json.ts';

// One statement reads products whole, so a sale or a save is never seen half done.

export type ProductSummary = components['schemas']['ProductSummary'];

export interface FoundProduct {
  key: number;
  product: ProductSummary;
}

const selectProduct = prepared((db, { id }: Slots<{ id: string }>) => {
  const json = new JsonWriter(db);
  return db
    .selectFrom('products as product')
    .select(['active', json.bytes(productJson(json, sql.ref('product.key'))).as('json')])
    .where('id', '=', id);
});

const selectByIds = prepared((db, { ids }: Slots<{ ids: string }>) =>
  db
    .selectFrom('products as product')
    .select(['key', summaryJson(sql.ref('product.key')).as('json')])
    .where(isAmong(db, 'id', ids)),
);

const selectByKeys = prepared((db, { keys }: Slots<{ keys: string }>) => {
  const json = new JsonWriter(db);
  const summary = summaryJson(sql.ref('listed.value'));
  const list = sql<string>`(
    select ${json.list(summary, 'listed.key')} from ${listedNumbers(db, keys)})`;
  return db.selectNoFrom([revisionOf('listing').as('revision'), json.bytes(list).as('json')]);
});

/** A product with its reviews. */
export async function readProductJson(
  db: Db,
  id: string,
): Promise<{ active: number; json: Buffer } | undefined> {
  const [found] = await selectProduct(db, { id });
  return found;
}

/** The list of the products with these keys, in that order, and its `listing` revision. */
export async function readSummariesJson(
  db: Db,
  keys: readonly number[],
): Promise<{ revision: number; json: Buffer }> {
  const [read] = await selectByKeys(db, { keys: JSON.stringify(keys) });
  if (!read) throw new Error('A select without a table gave no row.');
  return read;
}

/** Those that exist, in any order. */
export async function readProducts(db: Db, ids: readonly string[]): Promise<FoundProduct[]> {
  const rows = await selectByIds(db, { ids: JSON.stringify(ids) });
  return rows.map(({ key, json }) => ({ key, product: JSON.parse(json) as ProductSummary }));
}

/** The products that carry these SKUs (one at least), by folded SKU. */
export async function findSkuOwners(
  db: Db,
  skus: readonly string[],
): Promise<Map<string | null, { key: number; name: string }>> {
  const owners = await db
    .selectFrom('product_sizes')
    .innerJoin('products', 'products.key', 'product_key')
    .select(['folded_sku', 'products.key', 'products.name'])
    .where('folded_sku', 'in', skus.map(fold))
    .execute();
  return new Map(owners.map(({ folded_sku: sku, ...owner }) => [sku, owner]));
}
