import { parseLocation, pathOf } from '#domain/shared/links.ts';
import { toDinars, type Millimes } from '#domain/shared/money.ts';
import { parseWhole } from '#domain/shared/typed-numbers.ts';
import type { Texts } from '#domain/texts/texts.ts';
import { splitCategoryFilter } from './categories.ts';
import { rangeParameters, readRange, type PriceRange } from './listing-range.ts';

export const SHOP_PATH = '/shop';
export const LISTING_ANCHOR = 'produits';
export const PAGE_SIZE = 24;
export const MAX_KEYWORD_LENGTH = 200;
/** How many pages an address may ask for at once. They fit in one answer of the API. */
const MAX_PAGES_AT_ONCE = 20;

export const SORTS = ['Rating', 'date', 'lowprice', 'highprice'] as const;
export type Sort = (typeof SORTS)[number];

interface Filters {
  /** `Chien`, `Chien_Croquettes`, or blank. */
  category: string;
  onPromotion: boolean;
  sort: Sort | undefined;
  range: PriceRange;
}

/** The same, as the API names them. */
export interface FilterQuery extends ReturnType<typeof rangeParameters> {
  Cg?: string;
  onPromotion?: boolean;
  filter?: Sort;
}

interface Filter<Value> {
  /** From the page's address. Where that does not name it, it lets everything through. */
  read: (address: URLSearchParams) => Value;
  /** Into the page's address, which leaves out blanks. */
  write: (value: Value) => Record<string, string>;
  ask: (value: Value) => FilterQuery;
}

const writeBound = (bound?: Millimes): string =>
  bound === undefined ? '' : String(toDinars(bound));

/** The one table of a listing's filters, in the order that addresses give them. */
const FILTERS: { [Name in keyof Filters]: Filter<Filters[Name]> } = {
  category: {
    read: (address) => tidyKeyword(address.get('cg') ?? ''),
    write: (cg) => ({ cg }),
    ask: (category) => ({ Cg: category || undefined }),
  },
  onPromotion: {
    read: (address) => address.get('promo') === '1',
    write: (isOn) => ({ promo: isOn ? '1' : '' }),
    ask: (isOn) => ({ onPromotion: isOn || undefined }),
  },
  sort: {
    read: (address) => SORTS.find((sort) => sort === address.get('filter')),
    write: (filter) => ({ filter: filter ?? '' }),
    ask: (filter) => ({ filter }),
  },
  range: {
    read: (address) => readRange({ from: address.get('from') ?? '', to: address.get('to') ?? '' }),
    write: ({ from, to }) => ({ from: writeBound(from), to: writeBound(to) }),
    ask: rangeParameters,
  },
};

const FILTER_NAMES = Object.keys(FILTERS) as (keyof Filters)[];

/** Joins the parts that the filters give. */
function fromFilters<Whole extends object>(
  partOf: <Name extends keyof Filters>(name: Name, filter: Filter<Filters[Name]>) => Partial<Whole>,
): Whole {
  const parts = FILTER_NAMES.map((name) =>
    partOf(name, FILTERS[name] as Filter<Filters[typeof name]>),
  );
  return Object.assign({}, ...parts) as Whole;
}

const readFilters = (address: URLSearchParams): Filters =>
  fromFilters<Filters>((name, { read }) => ({ [name]: read(address) }));

/** Which products a listing shows. All of it is written in the page's address. */
export interface Listing extends Filters {
  /** The home page has a listing too, under its other sections. */
  isHome: boolean;
  keyword: string;
  /** How many pages are shown, one under the other. */
  pages: number;
}

export const WHOLE_SHOP: Listing = {
  isHome: false,
  keyword: '',
  ...readFilters(new URLSearchParams()),
  pages: 1,
};

/** Control characters and halves of surrogate pairs fit in no address and in no product's name. */
export function tidyKeyword(typed: string): string {
  return typed
    .trim()
    .slice(0, MAX_KEYWORD_LENGTH)
    .replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ')
    .trim();
}

function decodeKeyword(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    // An address typed by hand may hold a bare percent sign.
    return segment.replaceAll('%20', ' ');
  }
}

function encodeKeyword(keyword: string): string {
  // Browsers resolve `.` and `..` as folders, however they are escaped.
  return encodeURIComponent(/^\.\.?$/.test(keyword) ? `${keyword} ` : keyword);
}

/** The listing at a location, or `undefined` on other pages. What makes no sense is left out. */
export function readListing(location: string): Listing | undefined {
  const path = pathOf(location);
  const match = /^\/(?:shop|(?:shop|search)\/([^/]+))?$/i.exec(path);
  if (match === null) return undefined;
  const query = parseLocation(location).searchParams;
  const pages = parseWhole(query.get('page') ?? '', 1, Number.MAX_SAFE_INTEGER) ?? 1;
  return {
    isHome: path === '/',
    keyword: tidyKeyword(decodeKeyword(match[1] ?? '')),
    ...readFilters(query),
    pages,
  };
}

export function listingPath(listing: Listing): string {
  const { isHome, keyword, pages } = listing;
  const filters: Filters = listing;
  const written = fromFilters<Record<string, string>>((name, { write }) => write(filters[name]));
  const query = new URLSearchParams(Object.entries(written).filter(([, text]) => text !== ''));
  if (pages > 1) query.set('page', String(pages));
  const shelf = isHome ? '/' : SHOP_PATH;
  const path = keyword === '' ? shelf : `/search/${encodeKeyword(keyword)}`;
  const search = query.toString();
  return search === '' ? path : `${path}?${search}`;
}

/** Where a change of filter leads: to the first page, and on the home page to the listing itself. */
export function refinedPath(listing: Listing, change: Partial<Listing>): string {
  const path = listingPath({ ...listing, ...change, pages: 1 });
  return listing.isHome ? `${path}#${LISTING_ANCHOR}` : path;
}

export function withLoadablePages(listing: Listing): Listing {
  return { ...listing, pages: Math.min(listing.pages, MAX_PAGES_AT_ONCE) };
}

export interface ProductsQuery extends FilterQuery {
  keyword?: string;
  page: number;
  limit: number;
}

function productsQuery(listing: Listing, page: number, limit: number): ProductsQuery {
  const filters: Filters = listing;
  const asked = fromFilters<FilterQuery>((name, { ask }) => ask(filters[name]));
  return { keyword: listing.keyword || undefined, ...asked, page, limit };
}

/** What the API is asked for all the pages that a listing shows. */
export function firstPagesQuery(listing: Listing): ProductsQuery {
  return productsQuery(listing, 1, listing.pages * PAGE_SIZE);
}

export function nextPageQuery(listing: Listing): ProductsQuery {
  return productsQuery(listing, listing.pages + 1, PAGE_SIZE);
}

export function categoryLabel(category: string): string {
  return splitCategoryFilter(category).join(' · ');
}

/** The title in three parts: the keyword, drawn in emphasis, the subject and the order. Two may be blank. */
export function listingTitle(
  { keyword, category, sort, onPromotion }: Listing,
  { shop, search }: Texts,
): [string, string, string] {
  const { titles } = shop;
  const order = sort === undefined ? '' : titles.sortedBy(shop.sort[sort]);
  if (keyword !== '') return [keyword, titles.afterKeyword, order];
  if (category !== '') return ['', titles.category(categoryLabel(category)), order];
  return ['', onPromotion ? search.promotions.title : titles.all, order];
}

/** A product added since the last page pushes the others along, so one may come twice. */
export function withoutKnown<Product extends { _id: string }>(
  page: readonly Product[],
  known: readonly Product[],
): Product[] {
  const ids = new Set(known.map(({ _id }) => _id));
  return page.filter(({ _id }) => !ids.has(_id));
}

/** The fresh products, where each that has not changed is the one already drawn. */
export function withUnchanged<Product>(fresh: Product[], drawn: readonly Product[]): Product[] {
  if (drawn.length === 0) return fresh;
  const known = new Map(drawn.map((product) => [JSON.stringify(product), product]));
  return fresh.map((product) => known.get(JSON.stringify(product)) ?? product);
}
