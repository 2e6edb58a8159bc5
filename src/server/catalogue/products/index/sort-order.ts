import type { Columns, ListedColumn } from './columns.ts';
import { KeySet } from './key-set.ts';

type Comparison = (one: number, other: number) => number;

/** The first place whose key passes, in a list where all that follow it pass too. */
export function firstPassing(keys: Int32Array, passes: (key: number) => boolean): number {
  let [low, high] = [0, keys.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(keys[middle] ?? 0)) high = middle;
    else low = middle + 1;
  }
  return low;
}

function merge(settled: Int32Array, arrivals: number[], compare: Comparison): Int32Array {
  const merged = new Int32Array(settled.length + arrivals.length);
  let copied = 0;
  arrivals.forEach((arrival, earlier) => {
    const place = firstPassing(settled, (key) => compare(key, arrival) > 0);
    if (place > copied) merged.set(settled.subarray(copied, place), copied + earlier);
    merged[place + earlier] = arrival;
    copied = place;
  });
  merged.set(settled.subarray(copied), copied + arrivals.length);
  return merged;
}

/** Every product, by rising values of some columns, then by key. */
export class SortOrder {
  keys: Int32Array = new Int32Array();
  compare: Comparison = () => 0;
  readonly #by: readonly [ListedColumn, ListedColumn?];

  constructor(by: readonly [ListedColumn, ListedColumn?]) {
    this.#by = by;
  }

  /** Sorts only the products that changed, and slips them in among the others. */
  update(columns: Columns, changed: readonly number[]): void {
    const first = columns.of(this.#by[0]);
    const second = columns.of(this.#by[1] ?? this.#by[0]);
    this.compare = (one, other) =>
      (first[one] ?? 0) - (first[other] ?? 0) ||
      (second[one] ?? 0) - (second[other] ?? 0) ||
      one - other;

    const moved = new KeySet(columns.capacity).toggleEach(Int32Array.from(changed));
    let settled = 0;
    for (const key of this.keys) if (!moved.has(key)) this.keys[settled++] = key;
    const arrivals = changed.filter((key) => columns.exists(key)).sort(this.compare);
    this.keys = merge(this.keys.subarray(0, settled), arrivals, this.compare);
  }
}
