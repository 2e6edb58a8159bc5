import type { components } from '#api/schema.d.ts';
import { toDinars } from '#domain/money.ts';
import { roundToHalfStar } from '#domain/product.ts';
import { fold } from '#domain/text.ts';
import type { Db } from '../db/tables.ts';
import { parseList } from './stored-lists.ts';
import type { ProductRow, ProductSizeRow } from './tables.ts';

export type ProductSummary = components['schemas']['ProductSummary'];

export interface FoundProduct {
  key: number;
  product: ProductSummary;
}

type Size = Pick<ProductSizeRow, 'price' | 'sku' | 'barcode' | 'weight'> & {
  size: string;
  size_stock: number | null;
};
type JoinedRow = ProductRow & Size & { categories: string };

export const RATING_SCALE = 1000;

/** A list that says nothing of any size is left out of the answer. */
function unlessEmpty<Value>(values: Value[]): Value[] | undefined {
  return values.some(Boolean) ? values : undefined;
}

function summaryOf(row: JoinedRow, sizes: readonly Size[]): ProductSummary {
  return {
    _id: row.id,
    version: row.version,
    name: row.name,
    description: row.description,
    price: toDinars(row.price),
    promotion: row.promotion,
    active: row.active === 1,
    images: parseList(row.images),
    imagesColors: parseList(row.colors),
    hasColors: row.has_colors === 1,
    sizes: sizes.map(({ size }) => size),
    sizesPrices: sizes.map(({ price }) => toDinars(price)),
    sizesStock: row.size_stock === null ? undefined : sizes.map((size) => size.size_stock ?? 0),
    sizesSkus: unlessEmpty(sizes.map(({ sku }) => sku)),
    sizesBarcodes: unlessEmpty(sizes.map(({ barcode }) => barcode)),
    sizesWeights: unlessEmpty(sizes.map(({ weight }) => weight)),
    countInStock: row.stock,
    category: parseList(row.categories),
    rating: roundToHalfStar(row.mean_rating / RATING_SCALE),
    numReviews: row.review_count,
    createdAt: new Date(row.created_at).toISOString(),
  };
}

/**
 * The products with these keys or ids, in that order, without those that do not exist. One statement
 * reads them whole, so a sale or a save is never seen half done.
 */
export async function readProducts<Column extends 'key' | 'id'>(
  db: Db,
  column: Column,
  wanted: readonly ProductRow[Column][],
): Promise<FoundProduct[]> {
  if (wanted.length === 0) return [];
  const rows = await db
    .selectFrom('products')
    .innerJoin('category_sets', 'category_sets.key', 'products.category_set')
    .innerJoin('product_sizes as sizes', 'sizes.product_key', 'products.key')
    .selectAll('products')
    .select(['category_sets.names as categories', 'sizes.name as size', 'sizes.position'])
    .select(['sizes.price', 'sizes.stock as size_stock', 'sku', 'barcode', 'weight'])
    .where(db.dynamic.ref(`products.${column}`), 'in', wanted)
    .execute();

  const sizesOf = new Map<string | number, JoinedRow[]>(wanted.map((value) => [value, []]));
  for (const row of rows.sort((one, other) => one.position - other.position)) {
    sizesOf.get(row[column])?.push(row);
  }
  return [...sizesOf.values()].flatMap((sizes) => {
    const [first] = sizes;
    return first ? [{ key: first.key, product: summaryOf(first, sizes) }] : [];
  });
}

export async function findProduct(db: Db, id: string): Promise<FoundProduct | undefined> {
  const [found] = await readProducts(db, 'id', [id]);
  return found;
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
