import { parsePromotion, type Typed } from '#domain/shared/typed-numbers.ts';
import { regularPriceOf } from './discount.ts';
import type { SellableProduct } from './product.ts';

/** How many products one request may name by their ids. */
export const MAX_PROMOTED_IDS = 500;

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

/** Whether a promotion would replace the same sale in both. Their stock, for one, may differ. */
export function hasSamePrices(one: SellableProduct, other: SellableProduct): boolean {
  const pricesOf = ({ promotion, sizesPrices, sizesFormerPrices }: SellableProduct): string =>
    JSON.stringify([promotion, sizesPrices, sizesFormerPrices]);
  return pricesOf(one) === pricesOf(other);
}
