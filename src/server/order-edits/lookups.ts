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
  // No join, order or limit: each tempts a planner to walk the whole catalogue instead.
  const sizes = await db
    .selectFrom('product_sizes')
    .select((size) => [
      'name',
      size
        .selectFrom('products')
        .select('id')
        .whereRef('key', '=', 'product_key')
        .where('active', '=', 1)
        .as('id'),
    ])
    .where((size) => size.or([size('folded_sku', '=', fold(code)), size('barcode', '=', code)]))
    .execute();
  const onSale = sizes
    .flatMap(({ id, name }) => (id === null ? [] : { id, name }))
    .slice(0, MAX_ARTICLES);
  const found = await readProducts(
    db,
    onSale.map(({ id }) => id),
  );
  return found.flatMap(({ product }) =>
    onSale.filter(({ id }) => id === product._id).map(({ name }) => ({ product, size: name })),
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
