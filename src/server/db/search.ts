import { sql, type QueryExecutorProvider, type RawBuilder } from 'kysely';
import { engineOf } from './engine.ts';
import { postgresSearch } from './postgres-search.ts';
import type {
  IndexedWords,
  SearchDocument,
  SearchIndex,
  SearchScope,
  SearchTerm,
} from './search-index.ts';
import { sqliteSearch } from './sqlite-search.ts';

function indexOf(db: QueryExecutorProvider): SearchIndex {
  return engineOf(db) === 'postgres' ? postgresSearch : sqliteSearch;
}

export function createSearchIndex(db: QueryExecutorProvider): Promise<void> {
  return indexOf(db).create(db);
}

export async function removeFromSearch(db: QueryExecutorProvider, key: number): Promise<void> {
  await indexOf(db).remove(key).execute(db);
}

export async function clearSearchIndex(db: QueryExecutorProvider): Promise<void> {
  await sql`delete from product_search`.execute(db);
}

export async function indexForSearch(
  db: QueryExecutorProvider,
  key: number,
  document: SearchDocument,
): Promise<void> {
  await indexOf(db).put(key, document).execute(db);
}

export function readIndexedWords(db: QueryExecutorProvider): Promise<IndexedWords[]> {
  return indexOf(db).readWords(db);
}

/** A subquery: the keys of the products that match each of the terms (one at least). */
export function keysMatching(
  db: QueryExecutorProvider,
  terms: readonly SearchTerm[],
  scope: SearchScope,
): RawBuilder<number> {
  return indexOf(db).keysMatching(terms, scope);
}
