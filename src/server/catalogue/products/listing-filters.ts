import type { operations } from '#api/schema.d.ts';
import { renameInFilter } from '#domain/catalogue/categories.ts';
import type { Millimes } from '#domain/shared/money.ts';
import { isBlank } from '#domain/shared/text.ts';
import { MAX_PRICE, parseAmount } from '#domain/shared/typed-numbers.ts';
import { phrase } from '#domain/texts/texts.ts';
import type { SearchTerm } from '#server/platform/db/search-index.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { invalid } from '#server/platform/http/refusals.ts';
import { readFormerCategories } from '#server/settings/former-categories.ts';
import { readSettings } from '#server/settings/store.ts';
import { categorySetsMatching } from './category-sets.ts';
import { understand } from './search-correction.ts';

const MAX_IDS = 100;

export type ListingQuery = NonNullable<operations['listProducts']['parameters']['query']>;

/** Sale prices, both included. */
export interface PriceRange {
  lowest: Millimes;
  highest: Millimes;
}

/** A filter that is absent lets every product through; an empty list lets none. */
export interface ListingFilters {
  includeInactive: boolean;
  onPromotion: boolean;
  terms?: SearchTerm[];
  ids?: string[];
  categorySets?: number[];
  salePrices?: PriceRange;
}

function readIds(joined: string): string[] {
  const ids = [...new Set(joined.split(',').map((id) => id.trim()))].filter((id) => id !== '');
  if (ids.length > MAX_IDS) throw invalid({ ids: phrase('catalogue.tooManyIds', MAX_IDS) });
  return ids;
}

function readBound(query: ListingQuery, name: 'from' | 'to'): Millimes | undefined {
  const typed = query[name] ?? '';
  if (isBlank(String(typed))) return undefined;
  const amount = parseAmount(typed);
  if (amount === undefined) throw invalid({ [name]: phrase('validation.amountInvalid') });
  return amount;
}

export function readRange(query: ListingQuery): PriceRange | undefined {
  const from = readBound(query, 'from');
  const to = readBound(query, 'to');
  if (from === to) return undefined;
  const bounds = [from ?? 0, to ?? Infinity].map((bound) => Math.min(bound, MAX_PRICE + 1));
  return { lowest: Math.min(...bounds), highest: Math.max(...bounds) };
}

export async function readFilters(
  db: Db,
  query: ListingQuery,
  isAdmin: boolean,
): Promise<ListingFilters> {
  const { keyword = '', ids = '', Cg = '' } = query;
  const { categories } = await readSettings(db);
  const includeInactive = isAdmin && query.includeInactive === true;
  const wordCount = includeInactive ? 'products' : 'active_products';
  return {
    includeInactive,
    onPromotion: query.onPromotion === true,
    terms: isBlank(keyword) ? undefined : await understand(db, keyword, wordCount),
    ids: isBlank(ids) ? undefined : readIds(ids),
    categorySets: isBlank(Cg)
      ? undefined
      : await categorySetsMatching(
          db,
          renameInFilter(Cg, await readFormerCategories(db)),
          categories,
        ),
    salePrices: readRange(query),
  };
}
