import { unitPrice } from '#domain/cart/pricing.ts';
import { regularPriceOf } from '#domain/catalogue/discount.ts';
import type { CleanProduct, CleanSize } from '#domain/catalogue/product-input.ts';
import { MAX_PROMOTION } from '#domain/catalogue/product-limits.ts';
import { scaleAmount, type Millimes, type PriceDecimals } from '#domain/shared/money.ts';
import type { Sale } from '../listed.ts';

/** A file's percent is kept to this many parts. */
const PERCENT_PARTS = 10_000;

/** A size's price, whichever way its sale comes to be stored. */
export interface Terms {
  regular: Millimes;
  sale: Sale;
}

export interface Pricing {
  promotion: number;
  prices: Pick<CleanSize, 'price' | 'formerPrice'>[];
}

export function termsOf(size: CleanSize, promotion: number): Terms {
  const regular = regularPriceOf(size);
  if (promotion > 0) return { regular, sale: { percent: promotion } };
  return { regular, sale: size.formerPrice > 0 ? { price: size.price } : 'none' };
}

/** The promotion that a sale is, where it is one. */
export function wholePercentOf(sale: Sale): number | undefined {
  if (sale === 'none') return 0;
  if (!('percent' in sale)) return undefined;
  const { percent } = sale;
  return Number.isInteger(percent) && percent <= MAX_PROMOTION ? percent : undefined;
}

export function salePriceIn(sale: Sale | undefined): Millimes | undefined {
  return typeof sale === 'object' && 'price' in sale ? sale.price : undefined;
}

export function paidFor({ regular, sale }: Terms, decimals: PriceDecimals): Millimes {
  if (sale === 'none' || wholePercentOf(sale) === 0) return regular;
  if ('price' in sale) return sale.price;
  if ('off' in sale) return regular - sale.off;
  const parts = Math.round((100 - sale.percent) * PERCENT_PARTS);
  return scaleAmount(regular, parts, 100 * PERCENT_PARTS, decimals);
}

function findPercent(terms: readonly Terms[], decimals: PriceDecimals): number | undefined {
  const dearest = terms.reduce((one, other) => (other.regular > one.regular ? other : one));
  if (terms.every((one) => paidFor(one, decimals) === one.regular)) return 0;
  // Rounding hides less of the percent in a higher price.
  const nearest = Math.round(100 - (100 * paidFor(dearest, decimals)) / dearest.regular);
  return [nearest, nearest - 1, nearest + 1].find(
    (percent) =>
      percent > 0 &&
      percent <= MAX_PROMOTION &&
      terms.every((one) => unitPrice(one.regular, percent, decimals) === paidFor(one, decimals)),
  );
}

function pricingAt(promotion: number, terms: readonly Terms[]): Pricing {
  return { promotion, prices: terms.map(({ regular }) => ({ price: regular, formerPrice: 0 })) };
}

function exactPricing(terms: readonly Terms[], decimals: PriceDecimals): Pricing {
  const prices = terms.map((one) => {
    const paid = paidFor(one, decimals);
    const isLowered = paid > 0 && paid < one.regular;
    return { price: isLowered ? paid : one.regular, formerPrice: isLowered ? one.regular : 0 };
  });
  return { promotion: 0, prices };
}

function costsTheSame(
  { sizes, promotion }: CleanProduct,
  terms: readonly Terms[],
  decimals: PriceDecimals,
): boolean {
  return terms.every((one, at) => {
    const was = sizes[at] && termsOf(sizes[at], promotion);
    return was?.regular === one.regular && paidFor(was, decimals) === paidFor(one, decimals);
  });
}

/**
 * One whole percent where it gives every sale price exactly, or else former prices. Prices that come
 * to the same stay stored as they are, and `isExact` keeps those of a product that we exported.
 */
export function pricingOf(
  terms: readonly Terms[],
  { before, isExact }: { before?: CleanProduct; isExact: boolean },
  decimals: PriceDecimals,
): Pricing {
  const percents = terms.map(({ sale }) => wholePercentOf(sale));
  const stated = percents.length === 0 ? 0 : percents[0];
  if (stated !== undefined && percents.every((one) => one === stated))
    return pricingAt(stated, terms);
  if (before && costsTheSame(before, terms, decimals))
    return before.promotion > 0
      ? pricingAt(before.promotion, terms)
      : exactPricing(terms, decimals);
  const percent = isExact ? undefined : findPercent(terms, decimals);
  return percent === undefined ? exactPricing(terms, decimals) : pricingAt(percent, terms);
}
