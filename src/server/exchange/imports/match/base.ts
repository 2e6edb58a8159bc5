import { regularPriceOf } from '#domain/catalogue/discount.ts';
import { isLone } from '#domain/catalogue/size-pairs.ts';
import type { PriceDecimals } from '#domain/shared/money.ts';
import type { Sale } from '../listed.ts';
import type { Target } from './model.ts';
import { paidFor, salePriceIn, termsOf, type Terms } from './sales.ts';

// PrestaShop prices a combination as a difference from its product, in another file. Once the
// combinations are sizes, none of them need be at that base price, so it is stored with its discount.
// Weights work the same way.

export interface Base extends Terms {
  /** Grams. */
  weight?: number;
}

export function storedBaseOf({ base }: Target): Base | undefined {
  return base === undefined ? undefined : (JSON.parse(base) as Base);
}

/** A sale price holds for one price only. What it takes off holds for all. */
export function carriedSaleOf({ regular, sale }: Terms): Sale {
  const price = salePriceIn(sale);
  return price === undefined ? sale : { off: regular - price };
}

export function writeBase(terms: Terms, weight: number): string {
  return JSON.stringify({ regular: terms.regular, sale: carriedSaleOf(terms), weight });
}

/** A combination that the shop already has tells what the base was. */
function recoverPrice({ slots }: Target): number | undefined {
  const [price] = slots.flatMap(({ size, line }) => {
    const impact = line?.article.priceImpact;
    return size && impact !== undefined ? regularPriceOf(size) - impact : [];
  });
  return price;
}

/** What a product's combinations add to. The stored discount holds until the owner changes it. */
export function baseOf(target: Target, decimals: PriceDecimals): Terms | undefined {
  const product = target.known?.product;
  if (!product?.sizes[0]) return undefined;
  const first = termsOf(product.sizes[0], product.promotion);
  const stored = storedBaseOf(target);
  const stillHolds =
    stored && paidFor({ ...first, sale: stored.sale }, decimals) === paidFor(first, decimals);
  const regular = isLone(product) ? undefined : (stored?.regular ?? recoverPrice(target));
  return {
    regular: regular ?? first.regular,
    sale: stillHolds ? stored.sale : carriedSaleOf(first),
  };
}
