import { sql, type Expression, type RawBuilder } from 'kysely';
import { batchesOf } from '#server/platform/batches.ts';
import { isAmong } from '#server/platform/db/json.ts';
import { prepared, type Slots } from '#server/platform/db/prepared.ts';
import type { Db } from '#server/platform/db/tables.ts';
import type { VocabularyRow } from './tables.ts';

const OPENING_LENGTH = 4;
const WORDS_PER_STATEMENT = 2000;

/** Whose words count: those of the products that shoppers see, or of every product. */
export type WordCount = 'active_products' | 'products';

export function openingOf(word: string): string {
  return Array.from(word).slice(0, OPENING_LENGTH).join('');
}

/** Numbers are never corrected, so a catalogue's many SKUs add only the letters they start with. */
export function spelledWords(words: readonly string[]): string[] {
  return [...new Set(words.join(' ').match(/(?<![^ ])\p{L}{4,}/gu))];
}

async function countWords(
  trx: Db,
  words: readonly string[],
  change: Pick<VocabularyRow, WordCount>,
): Promise<void> {
  for (const batch of batchesOf(words, WORDS_PER_STATEMENT)) {
    await trx
      .insertInto('vocabulary')
      .values(batch.map((word) => ({ word, opening: openingOf(word), ...change })))
      .onConflict((conflict) =>
        conflict.column('word').doUpdateSet((row) => ({
          products: row('vocabulary.products', '+', change.products),
          active_products: row('vocabulary.active_products', '+', change.active_products),
        })),
      )
      .execute();
    if (change.products > 0) continue;
    await trx
      .deleteFrom('vocabulary')
      .where('word', 'in', batch)
      .where('products', '=', 0)
      .execute();
  }
}

/** Takes back exactly what the product added. */
export async function forgetWords(trx: Db, key: number): Promise<void> {
  const counted = await trx
    .deleteFrom('product_words')
    .where('product_key', '=', key)
    .returning(['words', 'active'])
    .executeTakeFirst();
  if (!counted?.words) return;
  await countWords(trx, counted.words.split(' '), {
    products: -1,
    active_products: -counted.active,
  });
}

/** Counts the words of a product that is not counted yet. */
export async function learnWords(
  trx: Db,
  { key, active }: { key: number; active: number },
  indexed: readonly string[],
): Promise<void> {
  const words = spelledWords(indexed);
  await trx
    .insertInto('product_words')
    .values({ product_key: key, active, words: words.join(' ') })
    .execute();
  await countWords(trx, words, { products: 1, active_products: active });
}

function isInUse(count: Expression<WordCount>): RawBuilder<boolean> {
  return sql`case ${count} when 'products' then products else active_products end > 0`;
}

const selectStartedWord = prepared(
  (db, { opening, start, count }: Slots<{ opening: string; start: string; count: WordCount }>) =>
    db
      .selectFrom('vocabulary')
      .select('word')
      .where('opening', '=', opening)
      // A bare parameter would make SQLite plan the statement again for each pattern.
      .where('word', 'like', sql<string>`${start} || '%'`)
      .where(isInUse(count))
      .limit(sql.lit(1)),
);

const selectKnownWords = prepared(
  (db, { words, count }: Slots<{ words: string; count: WordCount }>) =>
    db
      .selectFrom('vocabulary')
      .select('word')
      .where(isAmong(db, 'word', words))
      .where(isInUse(count)),
);

/** `start` is four letters or more, and nothing else. */
export async function startsKnownWord(db: Db, start: string, count: WordCount): Promise<boolean> {
  return (await selectStartedWord(db, { opening: openingOf(start), start, count })).length > 0;
}

export async function knownAmong(db: Db, words: string[], count: WordCount): Promise<string[]> {
  const found = await selectKnownWords(db, { words: JSON.stringify(words), count });
  return found.map(({ word }) => word);
}
