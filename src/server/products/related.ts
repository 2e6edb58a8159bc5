import type { Db } from '../db/tables.ts';
import { Page } from '../http/answers.ts';
import type { Handlers } from '../http/handler.ts';
import { readSettings } from '../settings/store.ts';
import type { Shop } from '../shop.ts';
import { readCategorySets } from './category-sets.ts';
import { readProducts, type ProductSummary } from './read.ts';
import { closestSets } from './related-sets.ts';
import type { ProductRow } from './tables.ts';

const MAX_RELATED = 4;

type Priced = Pick<ProductRow, 'key' | 'sale_price'>;

/** Walks the set's index away from the product's price, both ways, so that few rows are read. */
async function nearestInPrice(db: Db, set: number, product: Priced): Promise<number[]> {
  const side = (comparison: '>=' | '<', direction: 'asc' | 'desc'): Promise<Priced[]> =>
    db
      .selectFrom('products')
      .select(['key', 'sale_price'])
      .where('active', '=', 1)
      .where('category_set', '=', set)
      .where('sale_price', comparison, product.sale_price)
      .where('stock', '!=', 0)
      .where('key', '!=', product.key)
      .orderBy('sale_price', direction)
      .orderBy('key', direction)
      .limit(MAX_RELATED)
      .execute();
  const gap = ({ sale_price: price }: Priced): number => Math.abs(price - product.sale_price);
  return [...(await side('>=', 'asc')), ...(await side('<', 'desc'))]
    .sort((one, other) => gap(one) - gap(other))
    .map(({ key }) => key);
}

export async function findRelated(db: Db, id: string): Promise<ProductSummary[]> {
  const product = await db
    .selectFrom('products')
    .select(['key', 'sale_price', 'category_set', 'active'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (product?.active !== 1) return [];

  const { categories } = await readSettings(db);
  const sets = await readCategorySets(db);
  const names = sets.find(({ key }) => key === product.category_set)?.names ?? [];
  const keys: number[] = [];
  for (const set of closestSets(names, sets, categories)) {
    keys.push(...(await nearestInPrice(db, set.key, product)));
    if (keys.length >= MAX_RELATED) break;
  }
  const found = await readProducts(db, 'key', keys.slice(0, MAX_RELATED));
  return found.map((related) => related.product);
}

export function relatedHandlers({ db }: Shop): Handlers<'listRelatedProducts'> {
  const snapshot = db.transaction().setAccessMode('read only').setIsolationLevel('repeatable read');
  return {
    listRelatedProducts: async ({ params }) => {
      const products = await snapshot.execute((trx) => findRelated(trx, params.id));
      return new Page(products, products.length);
    },
  };
}
