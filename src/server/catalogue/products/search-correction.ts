import type { SearchTerm } from '#server/platform/db/search-index.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { formsOf, isCorrectable, neighboursOf } from './search-spelling.ts';
import { termsOf } from './search-terms.ts';
import { knownAmong, startsKnownWord, type WordCount } from './search-vocabulary.ts';

/** A pasted sentence would cost a look-up for each of its words, and still match nothing. */
export const MAX_CORRECTED_WORDS = 6;

async function isMisspelt(db: Db, typed: string, count: WordCount): Promise<boolean> {
  if (!isCorrectable(typed) || (await startsKnownWord(db, typed, count))) return false;
  return (await knownAmong(db, formsOf(typed), count)).length === 0;
}

/** Each word also stands for its singular or plural. */
function termOf(start: string, meant: readonly string[] = [start]): SearchTerm {
  const words = [...new Set(meant.flatMap(formsOf))].filter((word) => !word.startsWith(start));
  return { start, words };
}

/** The words one typo away, only for a word that the catalogue knows in no form. */
async function correctionsOf(
  db: Db,
  typed: string,
  count: WordCount,
): Promise<string[] | undefined> {
  if (!(await isMisspelt(db, typed, count))) return undefined;
  return knownAmong(db, formsOf(typed).flatMap(neighboursOf), count);
}

export async function understandWord(db: Db, typed: string, count: WordCount): Promise<SearchTerm> {
  return termOf(typed, await correctionsOf(db, typed, count));
}

/** What a keyword asks of the index. */
export async function understand(db: Db, keyword: string, count: WordCount): Promise<SearchTerm[]> {
  const terms: SearchTerm[] = [];
  let corrected = 0;
  for (const typed of termsOf(keyword)) {
    const meant =
      corrected < MAX_CORRECTED_WORDS ? await correctionsOf(db, typed, count) : undefined;
    if (meant) corrected += 1;
    terms.push(termOf(typed, meant));
  }
  return terms;
}
