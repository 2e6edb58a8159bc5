import type { CleanProduct, CleanSize } from '#domain/catalogue/product-input.ts';
import { LONE_SIZE } from '#domain/catalogue/product.ts';
import { wordsOf } from '#domain/shared/text.ts';
import type { SearchDocument } from '#server/platform/db/search-index.ts';

/** Each database has its own limit on a word's length; this one is below them all. */
const LONGEST_WORD = 64;
const NUMBER_AND_UNIT = /(?<![^ ])(\d+) ?(kg|g|mg|l|cl|ml|m|cm|mm)(?![^ ])/g;

interface SearchedFields extends Pick<CleanProduct, 'name' | 'description' | 'category'> {
  sizes: Pick<CleanSize, 'name' | 'sku' | 'barcode'>[];
}

const cut = (word: string): string =>
  word.length <= LONGEST_WORD ? word : Array.from(word).slice(0, LONGEST_WORD).join('');

function distinct(...lists: (readonly string[])[]): string[] {
  const found = new Set<string>();
  for (const words of lists) for (const word of words) found.add(cut(word));
  return [...found];
}

/** A measure is indexed both ways, so that `2kg` and `2 kg` find each other. */
function indexedWordsOf(text: string): string[] {
  const words = wordsOf(text);
  for (const [, count = '', unit = ''] of words.join(' ').matchAll(NUMBER_AND_UNIT))
    words.push(count, unit, count + unit);
  return words;
}

/** The words by which a product can be found. */
export function documentOf({ name, description, category, sizes }: SearchedFields): SearchDocument {
  const sizeNames = sizes.map((size) => size.name).filter((size) => size !== LONE_SIZE);
  const skus = sizes.flatMap(({ sku }) => [sku, wordsOf(sku).join('')]);
  return {
    name: distinct(indexedWordsOf(name)),
    details: distinct(...[description, ...category, ...sizeNames, ...skus].map(indexedWordsOf)),
  };
}

/** Two products for which it is the same have the same document. It costs far less. */
export function searchedTextOf({ name, description, category, sizes }: SearchedFields): string {
  return JSON.stringify([name, description, category, sizes.map((size) => [size.name, size.sku])]);
}

/** The words of a typed keyword, in the form in which they are indexed. */
export function termsOf(keyword: string): string[] {
  return keyword === '' ? [] : distinct(wordsOf(keyword));
}
