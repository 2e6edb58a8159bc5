import type { Expression, QueryExecutorProvider, RawBuilder } from 'kysely';

export interface SearchDocument {
  name: string[];
  details: string[];
}

/** It matches a word that begins with `start`, or that is one of `words`. */
export interface SearchTerm {
  start: string;
  words: string[];
}

export type SearchScope = 'anywhere' | 'name';

/**
 * The full-text index of the products. Words and terms arrive folded, as runs of letters and digits,
 * and the database neither splits nor stems them: that is what makes every database match alike.
 */
export interface SearchIndex {
  /** `documents` selects `product_key`, then `name` and `details` with their words joined by spaces. */
  putAll: (documents: Expression<unknown>) => RawBuilder<unknown>;
  /** What `putAll` leaves to do, which changes no result and needs no writer's turn. */
  settle?: RawBuilder<unknown>;
  /** Has `putAll` leave next to nothing, until the transaction ends. */
  keepSettled?: RawBuilder<unknown>;
  /** Whether removed words are cleared as they pile up, for an index that would do so at each commit. */
  tidy?: (isOn: boolean) => RawBuilder<unknown>;
  /** Does a little of that clearing, and answers whether there was any to do. */
  tidySome?: (trx: QueryExecutorProvider) => Promise<boolean>;
  /** `keys` is what follows the key in a condition, such as `in (…)`. */
  removeAll: (keys: Expression<unknown>) => RawBuilder<unknown>;
  /** The terms in the index's own language. */
  queryOf: (terms: readonly SearchTerm[], scope: SearchScope) => string;
  keysMatching: (query: Expression<string> | string, scope: SearchScope) => RawBuilder<number>;
}
