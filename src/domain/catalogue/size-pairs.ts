import { fold } from '#domain/shared/text.ts';
import type { CleanProduct, CleanSize } from './product-input.ts';
import { LONE_SIZE } from './product.ts';

export interface SizeRename {
  former: string;
  /** Blank when the former name has passed to another article. */
  name: string;
}

export function isLone({ sizes }: CleanProduct): boolean {
  return sizes.length === 1 && sizes[0]?.name === LONE_SIZE;
}

/** The stock of each size, or `undefined` when several share one. */
export function countsOf({ sizes, stock }: CleanProduct): number[] | undefined {
  if (typeof stock !== 'number') return stock;
  return sizes.length === 1 ? [stock] : undefined;
}

const LIKENESSES: ((size: CleanSize) => string)[] = [
  ({ sku }) => fold(sku),
  ({ name }) => fold(name),
  ({ barcode }) => barcode,
];

/**
 * For each size of `later`, its place in `earlier`, another state of the same product, or -1.
 * Without `successors` to tell, it goes by their likeness.
 */
export function pairSizes(
  earlier: readonly CleanSize[],
  later: readonly CleanSize[],
  successors?: readonly SizeRename[],
): number[] {
  if (successors) {
    const formers = new Map(successors.map(({ former, name }) => [name, former]));
    return later.map((size) => earlier.findIndex(({ name }) => name === formers.get(size.name)));
  }
  if (earlier.length === 1 && later.length === 1) return [0];
  const places = later.map(() => -1);
  for (const keyOf of LIKENESSES) {
    if (!places.includes(-1)) break;
    const free = earlier.map((size, at) => (places.includes(at) ? '' : keyOf(size)));
    later.forEach((size, at) => {
      const key = places[at] === -1 ? keyOf(size) : '';
      const place = key === '' ? -1 : free.indexOf(key);
      if (place === -1) return;
      places[at] = place;
      free[place] = '';
    });
  }
  return places;
}
