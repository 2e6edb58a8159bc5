import { sql } from 'kysely';
import type { SearchIndex, SearchTerm } from './search-index.ts';

function anyOf({ start, words }: SearchTerm): string {
  return `(${[`'${start}':*`, ...words.map((word) => `'${word}'`)].join(' | ')})`;
}

export const postgresSearch: SearchIndex = {
  // Unlike `to_tsvector`, this takes the words as they are, whatever the server's language.
  putAll: (documents) => sql`
    insert into product_search
    select product_key, array_to_tsvector(string_to_array(name, ' ')),
      array_to_tsvector(string_to_array(name, ' ') || string_to_array(details, ' '))
    from (${documents}) as document
    on conflict (product_key) do update set name = excluded.name, anywhere = excluded.anywhere`,

  settle: sql`select gin_clean_pending_list('product_search_by_word')`,

  // New words wait in a list that every search scans. This is the shortest allowed, in kilobytes.
  keepSettled: sql`select set_config('gin_pending_list_limit', '64', true)`,

  removeAll: (keys) => sql`delete from product_search where product_key ${keys}`,

  queryOf: (terms) => terms.map(anyOf).join(' & '),

  keysMatching: (query, scope) => sql<number>`(
    select product_key from product_search
    where ${sql.ref(scope)} @@ cast(${query} as tsquery))`,
};
