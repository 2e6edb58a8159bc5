import {
  categoryNames,
  namesCoveredBy,
  splitCategoryFilter,
  type CategoryRename,
} from '#domain/catalogue/categories.ts';
import type { ShopSettings } from '#domain/settings/settings.ts';
import { fold, isBlank } from '#domain/shared/text.ts';
import type { SearchScope } from '#server/platform/db/search-index.ts';
import type { CategorySet } from '../category-sets.ts';
import { readRange, type ListingQuery } from '../listing-filters.ts';
import type { Columns } from './columns.ts';
import { KeySet } from './key-set.ts';
import { PriceLadder } from './price-ladder.ts';
import type { SortOrder } from './sort-order.ts';
import type { WordMatches } from './word-matches.ts';

/** Fewer products than this are sorted sooner than they are met along the whole order. */
const FEW = 100;

export type Orders = Record<'promotion' | 'rating' | 'date' | 'price', SortOrder>;

const ORDER_OF: Record<NonNullable<ListingQuery['filter']>, keyof Orders> = {
  Rating: 'rating',
  date: 'date',
  highprice: 'price',
  lowprice: 'price',
};

export interface Catalogue {
  columns: Columns;
  orders: Orders;
  settings: ShopSettings;
  formerCategories: readonly CategoryRename[];
  sets: readonly CategorySet[];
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
  readonly #categories: Map<string, string>;
  readonly #sets = new Map<string, KeySet>();
  readonly #scratch: Record<'found' | 'named' | 'word', KeySet>;
  #ladder: PriceLadder | undefined;

  constructor(catalogue: Catalogue) {
    this.#catalogue = catalogue;
    const names = categoryNames(catalogue.settings.categories).reverse();
    this.#categories = new Map(names.map((name) => [fold(name), name]));
    for (const { from, to } of catalogue.formerCategories) this.#categories.set(fold(from), to);
    const empty = (): KeySet => new KeySet(catalogue.columns.capacity);
    this.#scratch = { found: empty(), named: empty(), word: empty() };
  }

  select(search: Search, slice: Slice): { keys: number[]; total: number } {
    const { columns, orders } = this.#catalogue;
    const { query, words } = search;
    const order = orders[query.filter ? ORDER_OF[query.filter] : 'promotion'];
    const walk = {
      keys: order.keys,
      compare: order.compare,
      isRising: query.filter === 'lowprice',
    };

    const found = this.#filter(search);
    const range = readRange(query);
    if (range) {
      this.#ladder ??= new PriceLadder(columns, orders.price.keys);
      const stretch = this.#ladder.narrow(found, range);
      if (order === orders.price) walk.keys = stretch;
    }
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

  #filter({ query, includeInactive, words }: Search): KeySet {
    const { Cg = '' } = query;
    const { found } = this.#scratch;
    found.copy(this.#atLeast('active', includeInactive ? 0 : 1));
    if (query.onPromotion === true) found.keep(this.#atLeast('discount', 1));
    for (const typed of splitCategoryFilter(isBlank(Cg) ? '' : Cg)) {
      const name = this.#categories.get(fold(typed));
      if (name === undefined) found.clear();
      else found.keep(this.#inCategory(name));
    }
    return words ? this.#keepMatches(found, words, 'anywhere') : found;
  }

  /** A keyword that holds no word finds nothing. */
  #keepMatches(found: KeySet, words: readonly WordMatches[], scope: SearchScope): KeySet {
    if (words.length === 0) found.clear();
    for (const { [scope]: keys } of words) {
      found.keep(keys instanceof KeySet ? keys : this.#scratch.word.clear().toggleEach(keys));
    }
    return found;
  }

  #atLeast(column: 'active' | 'discount', lowest: number): KeySet {
    const { columns } = this.#catalogue;
    return this.#once(`${column} ${lowest}`, () => columns.where(column, (one) => one >= lowest));
  }

  #inCategory(name: string): KeySet {
    const { columns, settings, sets } = this.#catalogue;
    return this.#once(`category ${name}`, () => {
      const covered = namesCoveredBy(name, settings.categories);
      const within = sets.filter(({ names }) => names.some((one) => covered.includes(one)));
      const keys = new Set(within.map(({ key }) => key));
      return columns.where('category_set', (set) => keys.has(set));
    });
  }

  #once(name: string, build: () => KeySet): KeySet {
    const set = this.#sets.get(name) ?? build();
    this.#sets.set(name, set);
    return set;
  }
}
