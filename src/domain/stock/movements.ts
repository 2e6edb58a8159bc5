import type { Stock } from '#domain/catalogue/product-input.ts';

/** The shelf of a product whose sizes share one stock. Any other shelf bears its size's name. */
export const SHARED_SHELF = '';

export interface Stocked {
  sizes: readonly { name: string }[];
  stock: Stock;
}

export interface ShelfChange {
  size: string;
  change: number;
}

export function totalStockOf(stock: Stock): number {
  return typeof stock === 'number' ? stock : stock.reduce((sum, count) => sum + count, 0);
}

export function shelvesOf({ sizes, stock }: Stocked): Map<string, number> {
  if (typeof stock === 'number') return new Map([[SHARED_SHELF, stock]]);
  return new Map(sizes.map(({ name }, position) => [name, stock[position] ?? 0]));
}

/** A shelf that goes is emptied, and one that comes is filled: a renamed size does both. */
export function movementsBetween(before: Stocked | undefined, after: Stocked): ShelfChange[] {
  const was = before ? shelvesOf(before) : new Map<string, number>();
  const is = shelvesOf(after);
  return [...new Set([...was.keys(), ...is.keys()])]
    .map((size) => ({ size, change: (is.get(size) ?? 0) - (was.get(size) ?? 0) }))
    .filter(({ change }) => change !== 0);
}
