import { sql, type RawBuilder } from 'kysely';
import type { PriceDecimals } from '#domain/shared/money.ts';
import type { Origin } from '#server/catalogue/stock/movements.ts';
import { batchesOf } from '#server/platform/batches.ts';
import { insertRows, viewOver } from '#server/platform/db/bulk.ts';
import type { Db } from '#server/platform/db/tables.ts';
import type { Breathe } from '#server/platform/pace.ts';
import { readSettings } from '#server/settings/store.ts';
import { StagedRows, type Edit, type Stored } from './staged-rows.ts';
import { createStagedTables, deleteStaged } from './staged-tables.ts';
import { WordTally, type WordChange } from './word-tally.ts';

export const PRODUCTS_AT_ONCE = 500;

async function readStored(db: Db, edits: readonly Edit[]): Promise<Map<number, Stored>> {
  const keys = edits.filter(({ version }) => version > 0).map(({ key }) => key);
  if (keys.length === 0) return new Map();
  const rows = await db
    .selectFrom('products')
    .leftJoin('product_words', 'product_key', 'key')
    .select(['key', 'created_at', 'mean_rating', 'review_count', 'products.active', 'words'])
    .where('key', 'in', keys)
    .execute();
  return new Map(rows.map((row) => [row.key, row]));
}

/**
 * Edits made ready in a bulk session's temporary tables, down to their JSON, so that publishing
 * them is only copying. Each method takes that session, or its transaction.
 */
export class Stage {
  readonly keys = new Set<number>();
  /** The keys of `staged_sets`, by their JSON lists of names. */
  readonly sets = new Map<string, number>();
  /** The shop's, when the stage opened. */
  readonly decimals: PriceDecimals;
  readonly #tally = new WordTally();
  readonly #origin: Origin;
  readonly #breathe: Breathe;
  readonly #written: RawBuilder<unknown>;

  static async open(session: Db, origin: Origin, breathe: Breathe): Promise<Stage> {
    await createStagedTables(session);
    const written = await viewOver(session, 'written_products', {
      products: 'staged_products',
      product_sizes: 'staged_sizes',
      category_sets: 'staged_sets',
    });
    const { priceDecimals } = await readSettings(session);
    return new Stage(origin, breathe, written, priceDecimals);
  }

  private constructor(
    origin: Origin,
    breathe: Breathe,
    written: RawBuilder<unknown>,
    decimals: PriceDecimals,
  ) {
    this.decimals = decimals;
    this.#origin = origin;
    this.#breathe = breathe;
    this.#written = written;
  }

  /** `PRODUCTS_AT_ONCE` at most, none of which is staged yet. */
  async add(db: Db, edits: readonly Edit[]): Promise<void> {
    if (edits.length === 0) return;
    const stored = await readStored(db, edits);
    const knownSets = this.sets.size;
    const rows = new StagedRows(this.#origin, this.decimals, (categories) =>
      this.#setOf(categories),
    );
    for (const edit of edits) {
      rows.add(edit, stored.get(edit.key));
      this.keys.add(edit.key);
      await this.#breathe();
    }
    for (const change of rows.words) this.#tally.count(change, 1);

    const sets = [...this.sets].slice(knownSets).map(([names, key]) => ({ key, names }));
    await insertRows(db, 'staged_sets', sets);
    await insertRows(db, 'staged_keys', rows.keys);
    await insertRows(db, 'staged_products', rows.products);
    await insertRows(db, 'staged_sizes', rows.sizes);
    await insertRows(db, 'staged_documents', rows.documents);
    await insertRows(db, 'staged_words', rows.words);
    await insertRows(db, 'staged_movements', rows.movements);
    await insertRows(db, 'staged_renames', rows.renames);
    if (rows.products.length === 0) return;
    await sql`
      insert into staged_json select key, details, stock from ${this.#written} as written
      where key in (${sql.raw(edits.map(({ key }) => key).join())})`.execute(db);
  }

  /** Takes these products off the stage, and stages what `redo` makes of them instead. */
  async redo(db: Db, keys: number[], redo: (keys: number[]) => Promise<Edit[]>): Promise<void> {
    for (const batch of batchesOf(keys, PRODUCTS_AT_ONCE)) {
      const { rows } = await sql<WordChange>`
        select * from staged_words where product_key in (${sql.join(batch)})`.execute(db);
      for (const change of rows) this.#tally.count(change, -1);
      await deleteStaged(db, batch);
      for (const key of batch) this.keys.delete(key);
      await this.add(db, await redo(batch));
    }
  }

  /** The staged products that were changed, reviewed or deleted since they were read. */
  async findMoved(db: Db): Promise<number[]> {
    const { rows } = await sql<{ key: number }>`
      select seen.key from staged_keys as seen left join products on products.key = seen.key
      where action <> 'create' and (
        products.key is null or products.id <> seen.id or products.version <> seen.version
        or products.mean_rating <> seen.mean_rating or products.review_count <> seen.review_count
      )`.execute(db);
    return rows.map(({ key }) => key);
  }

  async writeVocabulary(db: Db): Promise<void> {
    await insertRows(db, 'staged_vocabulary', this.#tally.take());
  }

  #setOf(categories: string[]): number {
    const names = JSON.stringify(categories);
    const key = this.sets.get(names) ?? this.sets.size + 1;
    this.sets.set(names, key);
    return key;
  }
}
