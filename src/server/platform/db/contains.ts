import { sql, type RawBuilder } from 'kysely';

/** Whether a column of folded text holds `text`, which is never read as a pattern. */
export function contains(column: string, text: string): RawBuilder<boolean> {
  const pattern = `%${text.replace(/[!%_]/g, '!$&')}%`;
  return sql<boolean>`${sql.ref(column)} like ${pattern} escape '!'`;
}

/** Written as a range, which both databases answer from the column's index. */
export function startsWith(column: string, text: string): RawBuilder<boolean> {
  return sql<boolean>`${sql.ref(column)} between ${text} and ${`${text}\u{10FFFF}`}`;
}
