import { regularPriceOf } from './discount.ts';
import { MAX_PROMOTION } from './product-limits.ts';
import type { SellableProduct } from './product.ts';
import { parseWhole, type Typed } from './typed-numbers.ts';

/** How many products one request may name by their ids. */
export const MAX_PROMOTED_IDS = 500;

/** A whole percentage, where zero means no promotion. */
export function parsePromotion(typed: Typed): number | undefined {
  return parseWhole(String(typed).replace(/%\s*$/, ''), 0, MAX_PROMOTION);
}

/** A promotion that lowers the price. */
export function parseDiscount(typed: Typed): number | undefined {
  const percent = parsePromotion(typed);
  return percent === 0 ? undefined : percent;
}

/** A new promotion replaces the sale in progress, so it comes off the regular prices. */
export function withPromotion<Product extends SellableProduct>(
  product: Product,
  promotion: number,
): Product {
  const sizesPrices = product.sizesPrices.map((price, at) =>
    regularPriceOf({ price, formerPrice: product.sizesFormerPrices?.[at] ?? 0 }),
  );
  return { ...product, promotion, sizesPrices, sizesFormerPrices: undefined };
}
