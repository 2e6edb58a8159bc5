import type { CleanProduct } from '#domain/catalogue/product-input.ts';
import { importWritingMessages as messages } from '#domain/messages/import-writing.ts';
import { movementsBetween } from '#domain/stock/movements.ts';
import { wasSetSince } from '#server/catalogue/stock/movements.ts';
import { catalogueChanged } from '#server/catalogue/writer/publish.ts';
import type { Db } from '#server/platform/db/tables.ts';
import type { KnownProduct } from '../plan.ts';

/** An import and a count, or two imports, that each take a stock from 5 to 20 must not leave 35. */
export async function refuseStockSetSince(
  db: Db,
  { key, version, product }: KnownProduct,
  wanted: CleanProduct,
): Promise<void> {
  const shelves = movementsBetween(product, wanted).map(({ size }) => size);
  if (await wasSetSince(db, { key, version }, shelves))
    throw catalogueChanged(messages.stockSet(product.name));
}
