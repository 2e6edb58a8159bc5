import { fold } from '#domain/shared/text.ts';

/** PostgreSQL refuses an index entry of more than 2,704 bytes, and a character takes up to four. */
const MAX_CHARACTERS = 500;

/** What an indexed column holds to sort by a text. Folding can make a text many times longer. */
export function sortKeyOf(text: string): string {
  const folded = fold(text);
  if (folded.length <= MAX_CHARACTERS) return folded;
  return Array.from(folded).slice(0, MAX_CHARACTERS).join('');
}
