import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { SearchTerm } from '#server/platform/db/search-index.ts';
import { isMatch, keysMatching } from '#server/platform/db/search.ts';
import type { Database, Db } from '#server/platform/db/tables.ts';
import { JsonPage, sliceOf } from '#server/platform/http/answers.ts';
import type { ListingFilters, ListingQuery } from './listing-filters.ts';
import { readSummariesJson, type ProductSummary } from './read.ts';
import type { ProductRow } from './tables.ts';

type Products<Row = object> = SelectQueryBuilder<Database, 'products', Row>;

/** One direction for all its columns, so that an index serves it read either way. */
interface Order {
  columns: (keyof ProductRow)[];
  direction: 'asc' | 'desc';
}

const DEFAULT_ORDER: Order = { columns: ['discount', 'created_at'], direction: 'desc' };

const SHOPPER_ORDERS: Record<NonNullable<ListingQuery['filter']>, Order> = {
  Rating: { columns: ['mean_rating', 'review_count'], direction: 'desc' },
  date: { columns: ['created_at'], direction: 'desc' },
  highprice: { columns: ['sale_price'], direction: 'desc' },
  lowprice: { columns: ['sale_price'], direction: 'asc' },
};

const ADMIN_COLUMNS: Record<NonNullable<ListingQuery['sort']>, keyof ProductRow> = {
  id: 'id',
  name: 'sort_name',
  price: 'sale_price',
  category: 'sort_category',
  stock: 'stock',
};

function chosenOrder({ sort, direction = 'asc', filter }: ListingQuery): Order | undefined {
  if (sort) return { columns: [ADMIN_COLUMNS[sort]], direction };
  return filter && SHOPPER_ORDERS[filter];
}

/** The products that pass the filters, with no column chosen yet. */
export function matching(db: Db, filters: ListingFilters): Products {
  const { includeInactive, onPromotion, terms, ids, categorySets, salePrices } = filters;
  if ([terms, ids, categorySets].some((list) => list?.length === 0)) {
    return db.selectFrom('products').where(sql.lit(false));
  }

  // Keywords and ids name their few rows outright. Adding zero to the other columns keeps the
  // planner from walking one of their indexes over the whole catalogue instead.
  const column = (name: keyof ProductRow): RawBuilder<number> =>
    (terms ?? ids) ? sql`${sql.ref(name)} + 0` : sql.ref(name);

  // Both values are named when both will do, because every index starts with this column.
  const states = includeInactive ? [0, 1] : [1];
  let products = db.selectFrom('products').where(column('active'), 'in', states);
  if (terms) products = products.where(isMatch(db, terms));
  if (ids) products = products.where('id', 'in', ids);
  if (categorySets) products = products.where(column('category_set'), 'in', categorySets);
  if (onPromotion) products = products.where(column('discount'), '>', 0);
  if (salePrices) {
    products = products
      .where(column('sale_price'), '>=', salePrices.lowest)
      .where(column('sale_price'), '<=', salePrices.highest);
  }
  return products;
}

function ordered(db: Db, products: Products, query: ListingQuery, terms?: SearchTerm[]): Products {
  const chosen = chosenOrder(query);
  const ranked =
    terms && !chosen
      ? products.orderBy(sql`key in ${keysMatching(db, terms, 'name')}`, 'desc')
      : products;
  const { columns, direction } = chosen ?? DEFAULT_ORDER;
  return columns
    .reduce((sorted, column) => sorted.orderBy(column, direction), ranked)
    .orderBy('key', direction);
}

/** For what the index in memory does not cover. Finds the page's keys, then reads those alone. */
export async function listProducts(
  db: Db,
  query: ListingQuery,
  filters: ListingFilters,
): Promise<JsonPage<ProductSummary>> {
  const { limit, offset } = sliceOf(query);
  const products = matching(db, filters);
  const { count } = await products
    .select(({ fn }) => fn.countAll().as('count'))
    .executeTakeFirstOrThrow();
  const rows = await ordered(db, products, query, filters.terms)
    .select('key')
    .limit(limit)
    .offset(offset)
    .execute();
  const keys = rows.map(({ key }) => key);
  return new JsonPage((await readSummariesJson(db, keys)).json, Number(count));
}
