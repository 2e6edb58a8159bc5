import type { ProductRow } from '../tables.ts';
import { KeySet } from './key-set.ts';

/** The writer moves the `listing` revision with any change to them. */
export const LISTED_COLUMNS = [
  'active',
  'category_set',
  'discount',
  'sale_price',
  'mean_rating',
  'review_count',
  'created_at',
] as const satisfies (keyof ProductRow)[];

export type ListedColumn = (typeof LISTED_COLUMNS)[number];

const GROWTH = 1.125;

/** What listings filter and sort on, by product key. Where there is no product, a value is NaN. */
export class Columns {
  capacity = 0;
  readonly #values = new Map<ListedColumn, Float64Array>();

  of(column: ListedColumn): Float64Array {
    return this.#values.get(column) ?? new Float64Array();
  }

  /** `numbers` holds the `LISTED_COLUMNS` from `at` on, all null for a product that is gone. */
  put(key: number, numbers: readonly (number | null)[], at: number): void {
    if (key >= this.capacity) this.#grow(Math.ceil((key + 1) * GROWTH));
    let next = at;
    for (const values of this.#values.values()) values[key] = numbers[next++] ?? NaN;
  }

  exists(key: number): boolean {
    return !Number.isNaN(this.of('active')[key] ?? NaN);
  }

  where(column: ListedColumn, passes: (value: number) => boolean): KeySet {
    const values = this.of(column);
    const found = new KeySet(this.capacity);
    for (let key = 0; key < values.length; key += 1) if (passes(values[key] ?? NaN)) found.add(key);
    return found;
  }

  #grow(capacity: number): void {
    for (const column of LISTED_COLUMNS) {
      const values = new Float64Array(capacity).fill(NaN);
      values.set(this.of(column));
      this.#values.set(column, values);
    }
    this.capacity = capacity;
  }
}
