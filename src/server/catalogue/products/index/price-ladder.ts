import type { PriceRange } from '../listing-filters.ts';
import type { Columns } from './columns.ts';
import { KeySet } from './key-set.ts';
import { firstPassing } from './sort-order.ts';

const RUNGS = 128;

/**
 * For evenly spaced places in the price order, the set of all cheaper products. Any range is the
 * difference of two of them, but for the few products between a rung and each of its bounds.
 */
export class PriceLadder {
  readonly #byPrice: Int32Array;
  readonly #prices: Float64Array;
  readonly #step: number;
  readonly #rungs: KeySet[] = [];
  readonly #scratch: KeySet;

  constructor(columns: Columns, byPrice: Int32Array) {
    this.#byPrice = byPrice;
    this.#prices = columns.of('sale_price');
    this.#step = Math.floor(byPrice.length / RUNGS) + 1;
    this.#scratch = new KeySet(columns.capacity);
    for (let place = 0; place <= byPrice.length; place += this.#step) {
      this.#rungs.push(new KeySet(columns.capacity).copy(this.#scratch));
      this.#scratch.toggleEach(byPrice.subarray(place, place + this.#step));
    }
  }

  /** Keeps in `found` only the products of the range, and answers its stretch of the price order. */
  narrow(found: KeySet, { lowest, highest }: PriceRange): Int32Array {
    const start = firstPassing(this.#byPrice, (key) => (this.#prices[key] ?? 0) >= lowest);
    const end = firstPassing(this.#byPrice, (key) => (this.#prices[key] ?? 0) > highest);
    found.keep(this.#before(end)).drop(this.#before(start));
    return this.#byPrice.subarray(start, end);
  }

  #before(place: number): KeySet {
    const rung = Math.floor(place / this.#step);
    return this.#scratch
      .copy(this.#rungs[rung] ?? this.#scratch)
      .toggleEach(this.#byPrice.subarray(rung * this.#step, place));
  }
}
