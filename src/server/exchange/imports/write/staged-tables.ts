import { sql } from 'kysely';
import type { Db } from '#server/platform/db/tables.ts';

/** `reprice` changes prices and stock alone, which spares most indexes. `retouch` spares the sizes'. */
export type Action = 'create' | 'rewrite' | 'retouch' | 'reprice' | 'remove';

const like = (table: string, columns = '*'): string => `select ${columns} from ${table}`;

/** Each temporary table takes its types from a real one. Its index starts with the product's key. */
const BY_PRODUCT = {
  // What is done to each product, and what it must still be like by then.
  staged_keys: [
    like('products', 'key, name as action, id, version, mean_rating, review_count'),
    'key',
  ],
  // `category_set` is a key of `staged_sets`.
  staged_products: [like('products'), 'key'],
  staged_sizes: [like('product_sizes'), 'product_key', 'position'],
  staged_json: [like('product_json'), 'product_key'],
  staged_documents: [like('products', 'key as product_key, name, name as details'), 'product_key'],
  staged_words: [
    like('product_words', '*, active as old_active, words as old_words'),
    'product_key',
  ],
  staged_movements: [like('stock_movements'), 'product_key'],
  staged_renames: [like('products', 'key, id, name as former, name'), 'key'],
} as const;

const OTHERS = {
  staged_sets: [like('category_sets'), 'key'],
  staged_set_keys: [like('category_sets', 'key, key as real_key'), 'key'],
  // Differences, of which a word may have several.
  staged_vocabulary: [like('vocabulary'), 'word'],
  staged_aliases: [like('products', 'key, id, name as alias'), 'key'],
  staged_edits: [like('products', 'key, id, version, name as cells'), 'key'],
  staged_overlaps: [like('products', 'key, name as step'), 'key'],
  staged_bases: [like('products', 'key, id, name as old_terms, name as terms'), 'key'],
} as const;

export const STAGED_TABLES = Object.keys({ ...BY_PRODUCT, ...OTHERS });

export async function createStagedTables(session: Db): Promise<void> {
  for (const [name, [query, ...index]] of Object.entries({ ...BY_PRODUCT, ...OTHERS })) {
    await sql.raw(`create temporary table ${name} as ${query} limit 0`).execute(session);
    await sql.raw(`create index ${name}_index on ${name} (${index.join()})`).execute(session);
  }
}

export async function deleteStaged(db: Db, keys: readonly number[]): Promise<void> {
  for (const [name, [, key]] of Object.entries(BY_PRODUCT)) {
    await sql`delete from ${sql.id(name)} where ${sql.id(key)} in (${sql.join(keys)})`.execute(db);
  }
}
