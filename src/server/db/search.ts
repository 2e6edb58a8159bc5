import { sql, type QueryExecutorProvider, type RawBuilder } from 'kysely';

/**
 * The full-text index of the products. Words and terms arrive folded, as runs of letters and digits,
 * and the database neither splits nor stems them: that is what makes every database match alike.
 */
export interface SearchDocument {
  name: string[];
  details: string[];
}

/** It matches a word that begins with `start`, or that is one of `words`. */
export interface SearchTerm {
  start: string;
  words: string[];
}

interface IndexedWords {
  key: number;
  active: number;
  /** Joined by spaces. */
  words: string;
}

export type SearchScope = 'anywhere' | 'name';

export async function createSearchIndex(db: QueryExecutorProvider): Promise<void> {
  // The `ascii` tokenizer leaves every non-ASCII letter as it is.
  await sql`
    create virtual table product_search using fts5(
      name, details,
      tokenize = 'ascii', prefix = '1 2 3', detail = column, content = '', contentless_delete = 1
    )`.execute(db);
}

export async function removeFromSearch(db: QueryExecutorProvider, key: number): Promise<void> {
  await sql`delete from product_search where rowid = cast(${key} as integer)`.execute(db);
}

export async function indexForSearch(
  db: QueryExecutorProvider,
  key: number,
  { name, details }: SearchDocument,
): Promise<void> {
  await sql`
    insert or replace into product_search (rowid, name, details)
    values (cast(${key} as integer), ${name.join(' ')}, ${details.join(' ')})`.execute(db);
}

export async function readIndexedWords(db: QueryExecutorProvider): Promise<IndexedWords[]> {
  await sql`create virtual table indexed_words using fts5vocab(product_search, instance)`.execute(
    db,
  );
  const { rows } = await sql<IndexedWords>`
    select key, active, group_concat(term, ' ') as words
    from indexed_words join products on key = doc group by key`.execute(db);
  await sql`drop table indexed_words`.execute(db);
  return rows;
}

function anyOf({ start, words }: SearchTerm): string {
  return `(${[`"${start}"*`, ...words.map((word) => `"${word}"`)].join(' OR ')})`;
}

/** A subquery: the keys of the products that match each of the terms (one at least). */
export function keysMatching(terms: readonly SearchTerm[], scope: SearchScope): RawBuilder<number> {
  const everyTerm = terms.map(anyOf).join(' AND ');
  const query = scope === 'name' ? `name: (${everyTerm})` : everyTerm;
  return sql<number>`(select rowid from product_search where product_search match ${query})`;
}
