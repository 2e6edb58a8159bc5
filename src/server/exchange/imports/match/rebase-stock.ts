import type { CleanProduct, Stock } from '#domain/catalogue/product-input.ts';
import { countsOf } from '#domain/catalogue/size-pairs.ts';
import { MAX_STOCK } from '#domain/shared/typed-numbers.ts';
import { totalStockOf } from '#domain/stock/movements.ts';

export type Sides<Value> = Record<'base' | 'wanted' | 'current', Value>;

/** Where a size stands on each side, or -1. */
export type Places = Sides<number>;

const bounded = (count: number): number => Math.min(Math.max(count, 0), MAX_STOCK);

/** Nothing says which size a shared stock moved for, so the first that can take the change does. */
function spread(counts: readonly number[], change: number): number[] {
  let left = change;
  return counts.map((count) => {
    const moved = bounded(count + left);
    left -= moved - count;
    return moved;
  });
}

function rebaseCounts(sides: Sides<CleanProduct>, sizes: readonly Places[]): number[] | undefined {
  const [base, wanted, current] = [sides.base, sides.wanted, sides.current].map(countsOf);
  if (!base || !wanted || !current) return undefined;
  const counts = sizes.map((at) => {
    const asked = wanted[at.wanted];
    const change = asked === undefined ? 0 : asked - (base[at.base] ?? 0);
    return bounded((current[at.current] ?? 0) + change);
  });
  // Sizes that replace all the others answer for what those have sold.
  const hasSurvivor = sizes.some((at) => at.current !== -1);
  return hasSurvivor ? counts : spread(counts, totalStockOf(current) - totalStockOf(base));
}

/** The current stock, moved by what `wanted` adds to `base` or takes from it. */
export function rebaseStock(sides: Sides<CleanProduct>, sizes: readonly Places[]): Stock {
  const { base, wanted, current } = sides;
  const shaper = typeof wanted.stock === typeof base.stock ? 'current' : 'wanted';
  const shape = sides[shaper].stock;
  const counts = rebaseCounts(sides, sizes);
  if (counts) return typeof shape === 'number' ? bounded(totalStockOf(counts)) : counts;
  const total = totalStockOf(current.stock) + totalStockOf(wanted.stock) - totalStockOf(base.stock);
  if (typeof shape === 'number') return bounded(total);
  const shaped = sizes.map((at) => shape[at[shaper]] ?? 0);
  return spread(shaped, total - totalStockOf(shape));
}
