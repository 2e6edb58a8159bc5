import type { Millimes } from '#domain/shared/money.ts';

interface Priced {
  price: Millimes;
  formerPrice: Millimes;
}

/** What a size costs outside any sale. */
export function regularPriceOf({ price, formerPrice }: Priced): Millimes {
  return formerPrice || price;
}

/** The percent on a badge. It is rounded down, so that it never promises more than is given. */
export function percentOff({ price, formerPrice }: Priced): number {
  return formerPrice > price ? Math.floor(((formerPrice - price) * 100) / formerPrice) : 0;
}

/** What ranks a product among the promotions: its best size's percent, and 1 for the least sale. */
export function discountOf(product: { promotion: number; sizes: readonly Priced[] }): number {
  const lowered = product.sizes.filter(({ price, formerPrice }) => formerPrice > price);
  return Math.max(product.promotion, ...lowered.map((size) => Math.max(1, percentOff(size))));
}
