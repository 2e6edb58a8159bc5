import { sql } from 'kysely';
import type { Stock } from '#domain/catalogue/product-input.ts';
import type { SellableProduct } from '#domain/catalogue/product.ts';
import { SHARED_SHELF } from '#domain/stock/movements.ts';
import { prepared, type Slots } from '#server/platform/db/prepared.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { recordMovement, type Origin } from '../stock/movements.ts';
import { sizeHolding } from '../stock/ordered-sizes.ts';
import { readProducts } from './read.ts';

// Every change of stock is made here, in the caller's transaction, and leaves a movement.

export interface StockDemand {
  productId: string;
  /** As the product spells it. */
  size: string;
  qty: number;
}

export interface ShelfMove {
  key: number;
  /** Blank for a stock that the sizes share. */
  size: string;
  change: number;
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
      'version',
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

const addToSize = prepared((db, { key, size, change }: Slots<ShelfMove>) =>
  db
    .updateTable('product_sizes')
    .set((row) => ({ stock: row('stock', '+', change) }))
    .where('product_key', '=', key)
    .where('name', '=', size)
    .where((row) => row(row('stock', '+', change), '>=', 0))
    .returning('stock'),
);

const addToProduct = prepared(
  (db, { key, change, isShared }: Slots<{ key: number; change: number; isShared: number }>) =>
    db
      .updateTable('products')
      .set((row) => ({ stock: row('stock', '+', change), version: row('version', '+', 1) }))
      .where('key', '=', key)
      .where((row) => row(row('stock', '+', change), '>=', 0))
      .where(
        sql<boolean>`${isShared} = (
          select count(*) from product_sizes as size
          where size.product_key = products.key and size.position = 0 and size.stock is null)`,
      )
      .returning(['stock', 'version']),
);

/** Takes all of `qty`, or answers `false` and takes nothing. */
export async function takeStock(
  trx: Db,
  { productId, size, qty }: StockDemand,
  origin: Origin,
): Promise<boolean> {
  const [product] = await takeFromProduct(trx, { productId, size, qty });
  if (!product) return false;
  const { key, version, isShared } = product;
  if (isShared || (await addToSize(trx, { key, size, change: -qty })).length > 0) {
    const shelf = isShared ? SHARED_SHELF : size;
    await recordMovement(trx, { key, version, size: shelf, change: -qty }, origin);
    return true;
  }

  await trx
    .updateTable('products')
    .set((row) => ({ stock: row('stock', '+', qty), version: row('version', '-', 1) }))
    .where('key', '=', key)
    .execute();
  return false;
}

/**
 * Adds to a shelf, on sale or not, and answers what it then holds. It changes nothing and answers
 * `undefined` if there is no such shelf, or if it would fall below 0. The change is never 0.
 */
export async function moveStock(
  trx: Db,
  { key, size, change }: ShelfMove,
  origin: Origin,
): Promise<number | undefined> {
  const isShared = size === SHARED_SHELF;
  const [own] = isShared ? [] : await addToSize(trx, { key, size, change });
  if (!isShared && !own) return undefined;
  const [product] = await addToProduct(trx, { key, change, isShared: Number(isShared) });
  if (!product) return undefined;
  await recordMovement(trx, { key, version: product.version, size, change }, origin);
  return own?.stock ?? product.stock;
}

/**
 * Puts `qty` back where the product keeps its stock today, on sale or not. Answers `false`, and
 * changes nothing, if the product is gone, or counts by size and no longer has this one: to guess
 * another size would sell what the shop does not hold.
 */
export async function returnStock(
  trx: Db,
  { productId, size, qty }: StockDemand,
  origin: Origin,
): Promise<boolean> {
  const sizes = await trx
    .selectFrom('products')
    .innerJoin('product_sizes as size', 'size.product_key', 'products.key')
    .select(['products.key', 'size.name', 'size.stock'])
    .where('products.id', '=', productId)
    .execute();
  const found = sizeHolding(sizes, size);
  if (found === undefined) return false;
  const shelf = found.stock === null ? SHARED_SHELF : found.name;
  await moveStock(trx, { key: found.key, size: shelf, change: qty }, origin);
  return true;
}

/**
 * Stores the stock of a product that is written whole, whose writer records `movementsBetween` the
 * old and the new. A list gives the sizes their own stock, by position.
 */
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
