import type { Millimes, PriceDecimals } from '#domain/money.ts';

const PARTS_PER_MILLIME = 100;

/**
 * What listings sort and filter on: the price after promotion, unrounded, in hundredths of a millime.
 * Rounding keeps the order, so the stored value holds whatever the shop's `priceDecimals` become.
 */
export function salePriceOf(listPrice: Millimes, promotion: number): number {
  return listPrice * (100 - promotion);
}

function stepOf(decimals: PriceDecimals): Millimes {
  return decimals === 2 ? 10 : 1;
}

/** The lowest sale price that a shopper sees as `amount` or more, once it is rounded half up. */
export function lowestShownFrom(amount: Millimes, decimals: PriceDecimals): number {
  const step = stepOf(decimals);
  return (Math.ceil(amount / step) - 0.5) * step * PARTS_PER_MILLIME;
}

/** The highest sale price that a shopper sees as `amount` or less. */
export function highestShownUpTo(amount: Millimes, decimals: PriceDecimals): number {
  const step = stepOf(decimals);
  return (Math.floor(amount / step) + 0.5) * step * PARTS_PER_MILLIME - 1;
}
