import type { SearchTerm } from '../db/search-index.ts';
import type { Db } from '../db/tables.ts';
import { formsOf, isCorrectable, neighboursOf } from './search-spelling.ts';
import { termsOf } from './search-terms.ts';
import { knownAmong, startsKnownWord, type WordCount } from './search-vocabulary.ts';

/** A pasted sentence would cost a look-up for each of its words, and still match nothing. */
const MAX_CORRECTED_WORDS = 6;

async function isMisspelt(db: Db, typed: string, count: WordCount): Promise<boolean> {
  if (!isCorrectable(typed) || (await startsKnownWord(db, typed, count))) return false;
  return (await knownAmong(db, formsOf(typed), count)).length === 0;
}

/**
 * What a keyword asks of the index. Each word also stands for its singular or plural, and for the
 * words one typo away only when the catalogue knows it in no form.
 */
export async function understand(db: Db, keyword: string, count: WordCount): Promise<SearchTerm[]> {
  const terms: SearchTerm[] = [];
  let corrected = 0;
  for (const start of termsOf(keyword)) {
    let meant = [start];
    if (corrected < MAX_CORRECTED_WORDS && (await isMisspelt(db, start, count))) {
      corrected += 1;
      meant = await knownAmong(db, formsOf(start).flatMap(neighboursOf), count);
    }
    const words = [...new Set(meant.flatMap(formsOf))].filter((word) => !word.startsWith(start));
    terms.push({ start, words });
  }
  return terms;
}
