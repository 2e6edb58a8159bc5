import { sql } from 'kysely';
import type { CleanProduct } from '#domain/catalogue/product-input.ts';
import { importWritingMessages as messages } from '#domain/messages/import-writing.ts';
import type { Failure } from '#domain/shared/failure.ts';
import { movementsBetween } from '#domain/stock/movements.ts';
import { wasSetSince } from '#server/catalogue/stock/movements.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { conflict } from '#server/platform/http/refusals.ts';
import type { KnownProduct } from '../plan.ts';

export function catalogueChanged(message: string): Failure {
  return conflict('catalogue_changed', message);
}

/** A product saved since `revision`, with the name or barcode of one to create, may be the same. */
export async function refuseTwins(db: Db, revision: number): Promise<void> {
  const created = sql`(select key from staged_keys where action = 'create')`;
  const { rows } = await sql<{ name: string }>`
    select name from products
    where key in (select product_key from product_changes where revision > ${revision}) and (
      sort_name in (select sort_name from staged_products where key in ${created})
      or exists (
        select 1 from product_sizes where product_key = products.key and barcode <> ''
          and barcode || '' in (select barcode from staged_sizes where product_key in ${created})))
    limit 1`.execute(db);
  if (rows[0]) throw catalogueChanged(messages.productAppeared(rows[0].name));
}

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
