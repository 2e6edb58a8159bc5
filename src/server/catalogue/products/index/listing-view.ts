import type { SearchScope } from '#server/platform/db/search-index.ts';
import type { CategoryFinder } from '../category-sets.ts';
import {
  conditionsOf,
  SORTINGS,
  type Condition,
  type ListingQuery,
  type ORDERS,
} from '../listing-filters.ts';
import type { Columns } from './columns.ts';
import { KeySet } from './key-set.ts';
import { PriceLadder } from './price-ladder.ts';
import type { SortOrder } from './sort-order.ts';
import type { WordMatches } from './word-matches.ts';

/** Fewer products than this are sorted sooner than they are met along the whole order. */
const FEW = 100;

export type Orders = Record<keyof typeof ORDERS, SortOrder>;

export interface Catalogue {
  columns: Columns;
  orders: Orders;
  categories: CategoryFinder;
}

export interface Search {
  query: ListingQuery;
  includeInactive: boolean;
  /** Absent without a keyword. */
  words?: readonly WordMatches[];
}

interface Slice {
  offset: number;
  limit: number;
}

interface Walk extends Pick<SortOrder, 'keys' | 'compare'> {
  isRising: boolean;
}

function sliceAlong(walk: Walk, found: KeySet, total: number, { offset, limit }: Slice): number[] {
  const { keys, compare, isRising } = walk;
  const end = Math.min(total, offset + limit);
  if (offset >= end) return [];
  if (total < FEW) {
    const sorted = found.keys().sort(compare);
    return (isRising ? sorted : sorted.reverse()).slice(offset, end);
  }
  const slice = [];
  for (let step = 0, met = 0; met < end && step < keys.length; step += 1) {
    const key = keys[isRising ? step : keys.length - 1 - step] ?? 0;
    if (found.has(key) && met++ >= offset) slice.push(key);
  }
  return slice;
}

/** Filters, counts and pages the catalogue as it is at one revision, without reading the database. */
export class ListingView {
  readonly #catalogue: Catalogue;
  readonly #sets = new Map<string, KeySet>();
  readonly #scratch: Record<'found' | 'named' | 'word', KeySet>;
  #ladder: PriceLadder | undefined;

  constructor(catalogue: Catalogue) {
    this.#catalogue = catalogue;
    const empty = (): KeySet => new KeySet(catalogue.columns.capacity);
    this.#scratch = { found: empty(), named: empty(), word: empty() };
  }

  select(search: Search, slice: Slice): { keys: number[]; total: number } {
    const { columns, orders, categories } = this.#catalogue;
    const { query, includeInactive, words } = search;
    const sorting = SORTINGS[query.filter ?? 'usual'];
    const order = orders[sorting.order];
    const walk = {
      keys: order.keys,
      compare: order.compare,
      isRising: sorting.direction === 'asc',
    };

    const found = this.#scratch.found.fill();
    for (const condition of conditionsOf(query, { includeInactive, categories })) {
      if ('range' in condition) {
        this.#ladder ??= new PriceLadder(columns, orders.price.keys);
        const stretch = this.#ladder.narrow(found, condition.range);
        if (order === orders.price) walk.keys = stretch;
      } else found.keep(this.#passing(condition));
    }
    if (words) this.#keepMatches(found, words, 'anywhere');
    const total = found.count();
    if (!words || query.filter) return { keys: sliceAlong(walk, found, total, slice), total };

    const named = this.#keepMatches(this.#scratch.named.copy(found), words, 'name');
    const namedTotal = named.count();
    const first = sliceAlong(walk, named, namedTotal, slice);
    const rest = sliceAlong(walk, found.drop(named), total - namedTotal, {
      offset: Math.max(0, slice.offset - namedTotal),
      limit: slice.limit - first.length,
    });
    return { keys: [...first, ...rest], total };
  }

  /** A keyword that holds no word finds nothing. */
  #keepMatches(found: KeySet, words: readonly WordMatches[], scope: SearchScope): KeySet {
    if (words.length === 0) found.clear();
    for (const { [scope]: keys } of words) {
      found.keep(keys instanceof KeySet ? keys : this.#scratch.word.clear().toggleEach(keys));
    }
    return found;
  }

  #passing(condition: Exclude<Condition, { range: unknown }>): KeySet {
    const name = `${condition.column} ${condition.name}`;
    let set = this.#sets.get(name);
    if (!set) {
      const among = new Set('among' in condition ? condition.among() : []);
      set = this.#catalogue.columns.where(condition.column, (value) =>
        'above' in condition ? value > condition.above : among.has(value),
      );
      this.#sets.set(name, set);
    }
    return set;
  }
}
