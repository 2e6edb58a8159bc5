import { sql } from 'kysely';
import { unitPrice } from '#domain/cart/pricing.ts';
import { discountOf } from '#domain/catalogue/discount.ts';
import type { CleanProduct } from '#domain/catalogue/product-input.ts';
import type { PriceDecimals } from '#domain/shared/money.ts';
import { fold } from '#domain/shared/text.ts';
import { indexForSearch, removeFromSearch } from '#server/platform/db/search.ts';
import { sortKeyOf } from '#server/platform/db/sort-key.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { newId } from '#server/platform/ids.ts';
import { readSettings } from '#server/settings/store.ts';
import { keyOfCategorySet } from './category-sets.ts';
import { documentOf } from './search-terms.ts';
import { forgetWords, learnWords } from './search-vocabulary.ts';
import { setStock } from './stock.ts';
import type { ProductRow, ProductSizeRow } from './tables.ts';

type BookkeepingColumn = 'key' | 'id' | 'version' | 'is_demo' | 'created_at';
type EditedColumns = Omit<ProductRow, BookkeepingColumn | 'stock' | 'mean_rating' | 'review_count'>;

export interface Birth {
  createdAt: number;
  isDemo?: boolean;
  id?: string;
}

export function columnsOf(
  product: CleanProduct,
  categorySet: number,
  decimals: PriceDecimals,
): EditedColumns {
  return {
    name: product.name,
    sort_name: sortKeyOf(product.name),
    description: product.description,
    active: Number(product.active),
    category_set: categorySet,
    sort_category: sortKeyOf(product.category.join(' ')),
    promotion: product.promotion,
    discount: discountOf(product),
    sale_price: unitPrice(product.sizes[0]?.price ?? 0, product.promotion, decimals),
    images: JSON.stringify(product.images),
    colors: JSON.stringify(product.imagesColors),
    has_colors: Number(product.hasColors),
  };
}

async function columnsIn(trx: Db, product: CleanProduct): Promise<EditedColumns> {
  const { priceDecimals } = await readSettings(trx);
  return columnsOf(product, await keyOfCategorySet(trx, product.category), priceDecimals);
}

export function sizeRowsOf(key: number, { sizes, stock }: CleanProduct): ProductSizeRow[] {
  return sizes.map(({ name, price, formerPrice, sku, barcode, weight }, position) => ({
    product_key: key,
    name,
    position,
    price,
    former_price: formerPrice,
    stock: typeof stock === 'number' ? null : (stock[position] ?? 0),
    sku,
    folded_sku: fold(sku) || null,
    barcode,
    weight,
  }));
}

/** No product has a higher key, and no running import holds one. */
export async function lastTakenKey(trx: Db): Promise<number> {
  const { rows } = await sql<{ key: number | null }>`
    select max(key) as key from products union all select max(last_key) from key_reservations
  `.execute(trx);
  return Math.max(...rows.map(({ key }) => key ?? 0));
}

async function insertDetails(trx: Db, key: number, product: CleanProduct): Promise<void> {
  await trx.insertInto('product_sizes').values(sizeRowsOf(key, product)).execute();
  await setStock(trx, key, product.stock);
  const document = documentOf(product);
  await indexForSearch(trx, key, document);
  await learnWords(trx, { key, active: Number(product.active) }, [
    ...document.name,
    ...document.details,
  ]);
}

/** Like every write of this file, it runs in a transaction. */
export async function insertProduct(
  trx: Db,
  product: CleanProduct,
  { createdAt, isDemo = false, id = newId() }: Birth,
): Promise<{ key: number; id: string }> {
  const identity = { key: (await lastTakenKey(trx)) + 1, id };
  await trx
    .insertInto('products')
    .values({
      ...identity,
      ...(await columnsIn(trx, product)),
      version: 1,
      is_demo: Number(isDemo),
      stock: 0,
      mean_rating: 0,
      review_count: 0,
      created_at: createdAt,
    })
    .execute();
  await insertDetails(trx, identity.key, product);
  return identity;
}

/** A demo product that is saved becomes the owner's. */
export async function replaceProduct(trx: Db, key: number, product: CleanProduct): Promise<void> {
  const columns = await columnsIn(trx, product);
  await trx
    .updateTable('products')
    .set((row) => ({ ...columns, is_demo: 0, version: row('version', '+', 1) }))
    .where('key', '=', key)
    .execute();
  await trx.deleteFrom('product_sizes').where('product_key', '=', key).execute();
  await forgetWords(trx, key);
  await insertDetails(trx, key, product);
}

/** Demo products that the owner has worked on are theirs, and outlive the demo. */
export async function adoptProducts(trx: Db, keys: readonly number[]): Promise<void> {
  await trx
    .updateTable('products')
    .set({ is_demo: 0 })
    .where('key', 'in', keys)
    .where('is_demo', '=', 1)
    .execute();
}

/** Its sizes, reviews and movements go with it. */
export async function removeProduct(trx: Db, key: number): Promise<void> {
  await forgetWords(trx, key);
  await trx.deleteFrom('products').where('key', '=', key).execute();
  await removeFromSearch(trx, key);
}
