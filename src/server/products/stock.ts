import type { Stock } from '#domain/product-input.ts';
import type { SellableProduct } from '#domain/product.ts';
import { fold } from '#domain/text.ts';
import { prepared, type Slots } from '../db/prepared.ts';
import type { Db } from '../db/tables.ts';
import { readProducts } from './read.ts';

// Every change of stock is made here.

export interface StockDemand {
  productId: string;
  /** As the product spells it. */
  size: string;
  qty: number;
}

/** The active products among these, by id. */
export async function loadSellableProducts(
  db: Db,
  ids: readonly string[],
): Promise<Map<string, SellableProduct>> {
  const found = await readProducts(db, ids);
  return new Map(
    found.filter(({ product }) => product.active).map(({ product }) => [product._id, product]),
  );
}

const takeFromProduct = prepared((db, { productId, size, qty }: Slots<StockDemand>) =>
  db
    .updateTable('products')
    .set((row) => ({ stock: row('stock', '-', qty), version: row('version', '+', 1) }))
    .where('id', '=', productId)
    .where('active', '=', 1)
    .where('stock', '>=', qty)
    .returning((row) => [
      'key',
      row
        .exists(
          row
            .selectFrom('product_sizes as size')
            .select('position')
            .whereRef('product_key', '=', 'products.key')
            .where('size.name', '=', size)
            .where('size.stock', 'is', null),
        )
        .as('isShared'),
    ]),
);

const takeFromSize = prepared(
  (db, { key, size, qty }: Slots<{ key: number; size: string; qty: number }>) =>
    db
      .updateTable('product_sizes')
      .set((row) => ({ stock: row('stock', '-', qty) }))
      .where('product_key', '=', key)
      .where('name', '=', size)
      .where('stock', '>=', qty)
      .returning('position'),
);

/** Takes all of `qty`, or answers `false` and takes nothing. It must run in a transaction. */
export async function takeStock(trx: Db, { productId, size, qty }: StockDemand): Promise<boolean> {
  const [product] = await takeFromProduct(trx, { productId, size, qty });
  if (!product) return false;
  if (product.isShared) return true;
  const [taken] = await takeFromSize(trx, { key: product.key, size, qty });
  if (taken) return true;

  await trx
    .updateTable('products')
    .set((row) => ({ stock: row('stock', '+', qty), version: row('version', '-', 1) }))
    .where('key', '=', product.key)
    .execute();
  return false;
}

/**
 * Puts `qty` back where the product keeps its stock today, on sale or not. Answers `false`, and
 * changes nothing, if the product is gone, or counts by size and no longer has this one: to guess
 * another size would sell what the shop does not hold. It must run in a transaction.
 */
export async function returnStock(
  trx: Db,
  { productId, size, qty }: StockDemand,
): Promise<boolean> {
  const sizes = await trx
    .selectFrom('products')
    .innerJoin('product_sizes as size', 'size.product_key', 'products.key')
    .select(['products.key', 'size.position', 'size.name', 'size.stock'])
    .where('products.id', '=', productId)
    .execute();
  const shelf =
    sizes.find(({ name }) => name === size) ??
    sizes.find(({ name, stock }) => stock === null || spelling(name) === spelling(size));
  if (shelf === undefined) return false;

  await trx
    .updateTable('products')
    .set((row) => ({ stock: row('stock', '+', qty), version: row('version', '+', 1) }))
    .where('key', '=', shelf.key)
    .execute();
  if (shelf.stock === null) return true;
  await trx
    .updateTable('product_sizes')
    .set((row) => ({ stock: row('stock', '+', qty) }))
    .where('product_key', '=', shelf.key)
    .where('position', '=', shelf.position)
    .execute();
  return true;
}

/** « 1,5kg » and « 1.5 Kg » are one size. */
function spelling(size: string): string {
  return fold(size).replaceAll(' ', '').replaceAll(',', '.');
}

/** Records what the owner counted. A list gives the sizes their own stock, by position. */
export async function setStock(trx: Db, key: number, stock: Stock): Promise<void> {
  const isShared = typeof stock === 'number';
  await trx
    .updateTable('products')
    .set({ stock: isShared ? stock : stock.reduce((sum, count) => sum + count, 0) })
    .where('key', '=', key)
    .execute();

  const sizes = trx.updateTable('product_sizes').where('product_key', '=', key);
  if (isShared) {
    await sizes.set({ stock: null }).execute();
    return;
  }
  for (const [position, count] of stock.entries()) {
    await sizes.set({ stock: count }).where('position', '=', position).execute();
  }
}
