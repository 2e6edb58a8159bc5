import { isBlank } from '#domain/shared/text.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { Turns } from '#server/platform/db/turns.ts';
import { JsonPage, sliceOf } from '#server/platform/http/answers.ts';
import { sharedLookUp } from '#server/platform/http/shared-read.ts';
import type { ListingQuery } from '../listing-filters.ts';
import {
  readPagesJson,
  readSummariesJson,
  type ProductSummary,
  type WrittenPage,
} from '../read.ts';
import { MAX_CORRECTED_WORDS } from '../search-correction.ts';
import { termsOf } from '../search-terms.ts';
import { Mirror } from './mirror.ts';
import { readWordMatches, type WordMatches } from './word-matches.ts';

/** The admin's columns, a cart's ids and pasted sentences are left to the database. */
export function isBrowsing({ sort, ids = '', keyword = '' }: ListingQuery): boolean {
  return !sort && isBlank(ids) && termsOf(keyword).length <= MAX_CORRECTED_WORDS;
}

/**
 * Answers the listings that shoppers browse, at a cost that hardly grows with the catalogue. It
 * chooses the page in memory, then reads it together with the database's revision. Revisions only
 * grow, so if that is still the one in memory, all that was read on the way was of one instant.
 */
export class CatalogueIndex {
  readonly #db: Db;
  readonly #mirror = new Mirror();
  readonly #turns = new Turns();
  readonly #lookUpPage: (keys: string) => Promise<WrittenPage | undefined>;

  constructor(db: Db) {
    this.#db = db;
    this.#lookUpPage = sharedLookUp((pages) => readPagesJson(db, pages));
  }

  async list(query: ListingQuery, includeInactive: boolean): Promise<JsonPage<ProductSummary>> {
    const attempt = (db: Db): Promise<JsonPage<ProductSummary> | undefined> =>
      this.#listIfCurrent(db, query, includeInactive);
    const page = (await attempt(this.#db)) ?? (await this.#afterCatchingUp(attempt));
    if (!page) throw new Error('The catalogue changed within a snapshot.');
    return page;
  }

  /** In a snapshot, so that no stream of changes can keep a request from its answer. */
  async #afterCatchingUp<Result>(read: (snapshot: Db) => Promise<Result>): Promise<Result> {
    const endTurn = await this.#turns.take();
    return this.#db
      .transaction()
      .setAccessMode('read only')
      .execute(async (snapshot) => {
        await this.#mirror.catchUp(snapshot);
        return read(snapshot);
      })
      .finally(endTurn);
  }

  async #listIfCurrent(
    db: Db,
    query: ListingQuery,
    includeInactive: boolean,
  ): Promise<JsonPage<ProductSummary> | undefined> {
    const { current } = this.#mirror;
    if (!current) return undefined;
    const { revision, capacity, view, recentWords } = current;

    const { keyword = '' } = query;
    const count = includeInactive ? 'products' : 'active_products';
    const matches = new Map<string, WordMatches>();
    for (const word of termsOf(keyword)) {
      const name = `${count} ${word}`;
      const known = recentWords.get(name);
      matches.set(name, known ?? (await readWordMatches(db, word, { count, capacity })));
    }
    if (this.#mirror.current !== current) return undefined;

    const words = isBlank(keyword) ? undefined : [...matches.values()];
    const { keys, total } = view.select({ query, includeInactive, words }, sliceOf(query));
    const read = db.isTransaction
      ? await readSummariesJson(db, keys)
      : await this.#lookUpPage(JSON.stringify(keys));
    if (read?.revision !== revision) return undefined;
    for (const [name, found] of matches) recentWords.set(name, found);
    return new JsonPage(read.json, total);
  }
}
