import { sql, type QueryExecutorProvider, type RawBuilder } from 'kysely';

/**
 * The full-text index of the products. Words and terms arrive folded, as runs of letters and digits,
 * and the database neither splits nor stems them: that is what makes every database match alike.
 */
export interface SearchDocument {
  name: string[];
  details: string[];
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

/** A subquery: the keys of the products where each of the terms (one at least) starts a word. */
export function keysMatching(terms: readonly string[], scope: SearchScope): RawBuilder<number> {
  const everyTerm = terms.map((term) => `"${term}"*`).join(' AND ');
  const query = scope === 'name' ? `name: (${everyTerm})` : everyTerm;
  return sql<number>`(select rowid from product_search where product_search match ${query})`;
}
