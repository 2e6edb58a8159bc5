import type { Article } from '#api/schema.d.ts';
import type { ShippingAddress } from '#domain/address.ts';
import { fold, toLatinDigits } from '#domain/text.ts';
import type { Db } from '../db/tables.ts';
import { addressOf } from '../orders/rows.ts';
import { phoneKeyOf } from '../orders/search-keys.ts';
import { readProducts } from '../products/read.ts';

/** Nothing stops several products from sharing a barcode. */
const MAX_ARTICLES = 10;

/** The articles on sale whose SKU or barcode is exactly this. */
export async function articlesWithCode(db: Db, typed: string): Promise<Article[]> {
  const code = toLatinDigits(typed).trim();
  if (fold(code) === '') return [];
  const sizes = await db
    .selectFrom('product_sizes as size')
    .innerJoin('products', 'products.key', 'size.product_key')
    .select(['products.id', 'size.name'])
    .where((size) => size.or([size('folded_sku', '=', fold(code)), size('barcode', '=', code)]))
    // Adding zero keeps the planner from walking the whole catalogue by this column.
    .where((row) => row(row('products.active', '+', 0), '=', 1))
    .orderBy('size.product_key')
    .orderBy('size.position')
    .limit(MAX_ARTICLES)
    .execute();
  const found = await readProducts(
    db,
    sizes.map(({ id }) => id),
  );
  return sizes.flatMap(({ id, name }) =>
    found
      .filter(({ product }) => product._id === id)
      .map(({ product }) => ({ product, size: name })),
  );
}

/** Where this number last had something sent. A sale at the counter tells only the name. */
export async function lastAddressOf(db: Db, phone: string): Promise<ShippingAddress | undefined> {
  const key = phoneKeyOf(phone);
  if (key === '') return undefined;
  const latest = db
    .selectFrom('orders')
    .selectAll()
    .where('phone_key', '=', key)
    .orderBy('number', 'desc')
    .limit(1);
  const order =
    (await latest.where('street', '!=', '').executeTakeFirst()) ??
    (await latest.executeTakeFirst());
  return order && addressOf(order);
}
