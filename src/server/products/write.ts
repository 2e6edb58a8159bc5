import { discountOf } from '#domain/discount.ts';
import type { CleanProduct } from '#domain/product-input.ts';
import { fold } from '#domain/text.ts';
import { indexForSearch, removeFromSearch } from '../db/search.ts';
import { sortKeyOf } from '../db/sort-key.ts';
import type { Db } from '../db/tables.ts';
import { newId } from '../ids.ts';
import { keyOfCategorySet } from './category-sets.ts';
import { salePriceOf } from './sale-price.ts';
import { documentOf } from './search-terms.ts';
import { forgetWords, learnWords } from './search-vocabulary.ts';
import { setStock } from './stock.ts';
import type { ProductRow } from './tables.ts';

type BookkeepingColumn = 'key' | 'id' | 'version' | 'is_demo' | 'created_at';
type EditedColumns = Omit<ProductRow, BookkeepingColumn | 'stock' | 'mean_rating' | 'review_count'>;

async function columnsOf(trx: Db, product: CleanProduct): Promise<EditedColumns> {
  return {
    name: product.name,
    sort_name: sortKeyOf(product.name),
    description: product.description,
    active: Number(product.active),
    category_set: await keyOfCategorySet(trx, product.category),
    sort_category: sortKeyOf(product.category.join(' ')),
    promotion: product.promotion,
    discount: discountOf(product),
    sale_price: salePriceOf(product.sizes[0]?.price ?? 0, product.promotion),
    images: JSON.stringify(product.images),
    colors: JSON.stringify(product.imagesColors),
    has_colors: Number(product.hasColors),
  };
}

async function insertDetails(trx: Db, key: number, product: CleanProduct): Promise<void> {
  const sizes = product.sizes.map(({ formerPrice, ...size }, position) => ({
    ...size,
    former_price: formerPrice,
    product_key: key,
    position,
    folded_sku: fold(size.sku) || null,
  }));
  await trx.insertInto('product_sizes').values(sizes).execute();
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
  { createdAt, isDemo = false }: { createdAt: number; isDemo?: boolean },
): Promise<{ key: number; id: string }> {
  const last = await trx
    .selectFrom('products')
    .select('key')
    .orderBy('key', 'desc')
    .limit(1)
    .executeTakeFirst();
  const identity = { key: (last?.key ?? 0) + 1, id: newId() };
  await trx
    .insertInto('products')
    .values({
      ...identity,
      ...(await columnsOf(trx, product)),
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
  const columns = await columnsOf(trx, product);
  await trx
    .updateTable('products')
    .set((row) => ({ ...columns, is_demo: 0, version: row('version', '+', 1) }))
    .where('key', '=', key)
    .execute();
  await trx.deleteFrom('product_sizes').where('product_key', '=', key).execute();
  await forgetWords(trx, key);
  await insertDetails(trx, key, product);
}

/** Its sizes and reviews go with it. */
export async function removeProduct(trx: Db, key: number): Promise<void> {
  await forgetWords(trx, key);
  await trx.deleteFrom('products').where('key', '=', key).execute();
  await removeFromSearch(trx, key);
}
