import { sql, type RawBuilder } from 'kysely';
import type { ProductRow } from '#server/catalogue/products/tables.ts';
import { followAllRenames } from '#server/catalogue/stock/ordered-sizes.ts';
import { revisionOf } from '#server/platform/db/revision.ts';
import { indexAllForSearch, removeAllFromSearch } from '#server/platform/db/search.ts';
import type { Db } from '#server/platform/db/tables.ts';
import type { Action } from './staged-tables.ts';

/** `between FIRST and LAST`, of product keys. */
export type KeyRange = RawBuilder<unknown>;
type Step = (trx: Db, range: KeyRange) => Promise<unknown>;
type Column = keyof ProductRow;

const FIGURES: Column[] = ['version', 'promotion', 'discount', 'sale_price', 'stock'];
const DETAILS: Column[] = [
  'active',
  'name',
  'sort_name',
  'description',
  'sort_category',
  'images',
  'colors',
  'has_colors',
];
const OF_BIRTH: Column[] = ['key', 'id', 'is_demo', 'mean_rating', 'review_count', 'created_at'];

export function keyRange(first: number, last: number): KeyRange {
  return sql`between ${sql.lit(first)} and ${sql.lit(last)}`;
}

function keysTo(range: KeyRange, ...actions: Action[]): RawBuilder<unknown> {
  return sql`in (select key from staged_keys where key ${range} and action in (${sql.join(actions)}))`;
}

function copied(columns: Column[]): RawBuilder<unknown> {
  return sql.raw(columns.map((name) => `${name} = staged.${name}`).join());
}

const run =
  (statement: (range: KeyRange) => RawBuilder<unknown>): Step =>
  (trx, range) =>
    statement(range).execute(trx);

const removeFrom = (table: string, key = 'product_key'): Step =>
  run((range) => sql`delete from ${sql.id(table)} where ${sql.id(key)} ${keysTo(range, 'remove')}`);

const REMOVALS: Step[] = [
  removeFrom('product_words'),
  removeFrom('product_json'),
  removeFrom('product_sizes'),
  removeFrom('stock_movements'),
  removeFrom('products', 'key'),
  (trx, range) => removeAllFromSearch(trx, keysTo(range, 'remove')),
];

const PRODUCTS: Step[] = [
  run((range) => {
    const columns = [...OF_BIRTH, ...FIGURES, ...DETAILS];
    return sql`
      insert into products (category_set, ${sql.raw(columns.join())})
      select (select real_key from staged_set_keys as sets where sets.key = category_set),
        ${sql.raw(columns.join())}
      from staged_products where key ${keysTo(range, 'create')}`;
  }),
  run(
    (range) => sql`
      update products set ${copied([...FIGURES, ...DETAILS])}, is_demo = 0,
        category_set = (select real_key from staged_set_keys where key = staged.category_set)
      from staged_products as staged
      where staged.key = products.key and staged.key ${keysTo(range, 'retouch', 'rewrite')}`,
  ),
  run(
    (range) => sql`
      update products set ${copied(FIGURES)} from staged_products as staged
      where staged.key = products.key and staged.key ${keysTo(range, 'reprice')}`,
  ),
  run(
    (range) => sql`
      update products set is_demo = 0 where is_demo = 1
        and exists (select 1 from staged_keys where key = products.key and key ${range})`,
  ),
];

/** Every old size goes before a new one comes, so that a SKU may pass from product to product. */
const SIZES: Step[] = [
  run((range) => sql`delete from product_sizes where product_key ${keysTo(range, 'rewrite')}`),
  run(
    (range) => sql`
      insert into product_sizes
      select * from staged_sizes where product_key ${keysTo(range, 'create', 'rewrite')}`,
  ),
  run(
    (range) => sql`
      update product_sizes
      set price = staged.price, former_price = staged.former_price, stock = staged.stock
      from staged_sizes as staged
      where staged.product_key = product_sizes.product_key and staged.name = product_sizes.name
        and staged.product_key ${keysTo(range, 'reprice', 'retouch')}
        and (product_sizes.price, product_sizes.former_price, product_sizes.stock)
          is distinct from (staged.price, staged.former_price, staged.stock)`,
  ),
];

const writeJson = run(
  (range) => sql`
    insert into product_json select * from staged_json where product_key ${range}
    on conflict (product_key) do update set details = excluded.details, stock = excluded.stock`,
);

const indexWords: Step = (trx, range) =>
  indexAllForSearch(
    trx,
    sql`select * from staged_documents where product_key ${range} order by product_key`,
  );

/** Nothing leads to these rows but their product, so those of a new one are written ahead of it. */
export const UNSEEN_STEPS: Step[] = [writeJson, indexWords];

export const SEARCH_STEPS: Step[] = [
  // SQLite would replace them one by one, several times more slowly.
  (trx, range) =>
    removeAllFromSearch(
      trx,
      sql`in (select product_key from staged_documents where product_key ${range})`,
    ),
  indexWords,
];

/** Each step is done for every range before the next one starts. */
export const STEPS: Step[] = [
  ...REMOVALS,
  ...PRODUCTS,
  ...SIZES,
  (trx, range) => followAllRenames(trx, sql`(select * from staged_renames where key ${range})`),
  writeJson,
  run(
    (range) => sql`
      insert into product_words select product_key, active, words from staged_words
      where product_key ${range} and words is not null
      on conflict (product_key) do update set active = excluded.active, words = excluded.words`,
  ),
  run(
    (range) => sql`
      insert into stock_movements select * from staged_movements where product_key ${range}`,
  ),
  run(
    (range) => sql`
      insert into product_changes
      select key, ${revisionOf('listing')} from staged_keys where key ${range}
      on conflict (product_key) do update set revision = excluded.revision`,
  ),
];

export async function countStagedWords(trx: Db): Promise<void> {
  await sql`
    insert into vocabulary
    select word, min(opening), sum(products), sum(active_products)
    from staged_vocabulary group by word
    on conflict (word) do update set products = vocabulary.products + excluded.products,
      active_products = vocabulary.active_products + excluded.active_products`.execute(trx);
  await sql`
    delete from vocabulary
    where products = 0 and word in (select word from staged_vocabulary where products < 0)
  `.execute(trx);
}
