import { sql } from 'kysely';
import type { PromotionInput } from '#api/schema.d.ts';
import { discountMessages } from '#domain/messages/admin-discounts.ts';
import { catalogueMessages } from '#domain/messages/catalogue.ts';
import { parsePromotion } from '#domain/promotions.ts';
import type { Db } from '../db/tables.ts';
import type { Handlers } from '../http/handler.ts';
import { invalid } from '../http/refusals.ts';
import { readFilters, type ListingFilters } from '../products/listing-filters.ts';
import { matching } from '../products/listing.ts';
import type { Shop } from '../shop.ts';

/** Exactly one way of naming products, so that a forgotten list never means the whole shop. */
async function readTarget(db: Db, input: PromotionInput): Promise<ListingFilters> {
  const { ids, matching: query } = input;
  if (ids && !query) return { includeInactive: true, onPromotion: false, ids };
  if (query && !ids) return readFilters(db, { ...query, includeInactive: true }, true);
  throw invalid({ ids: discountMessages.products.targetInvalid });
}

async function promote(trx: Db, filters: ListingFilters, promotion: number): Promise<number> {
  const products = matching(trx, filters);
  const { count } = await products
    .select(({ fn }) => fn.countAll().as('count'))
    .executeTakeFirstOrThrow();
  await trx
    .updateTable('products')
    .set((row) => ({
      promotion,
      // The stored sale price is the list price times what is left to pay, so this is exact.
      sale_price: sql<number>`sale_price / (100 - promotion) * ${100 - promotion}`,
      version: row('version', '+', 1),
    }))
    .where('key', 'in', products.select('key'))
    .where('promotion', '!=', promotion)
    .execute();
  return Number(count);
}

export function promotionHandlers({ db }: Shop): Handlers<'setPromotion'> {
  return {
    setPromotion: ({ body }) =>
      db.transaction().execute(async (trx) => {
        const promotion = parsePromotion(body.promotion);
        if (promotion === undefined)
          throw invalid({ promotion: catalogueMessages.promotionInvalid });
        return { products: await promote(trx, await readTarget(trx, body), promotion) };
      }),
  };
}
