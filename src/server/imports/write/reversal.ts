import { sql } from 'kysely';
import { findCategory, type Category } from '#domain/categories.ts';
import { importWritingMessages as messages } from '#domain/messages/import-writing.ts';
import type { CleanProduct } from '#domain/product-input.ts';
import { movementsBetween } from '#domain/stock-movements.ts';
import { fold } from '#domain/text.ts';
import type { Db } from '../../db/tables.ts';
import { rebase } from '../match/rebase.ts';
import type { KnownProduct } from '../plan.ts';
import { readCurrent } from './current.ts';
import type { JournalEntry } from './journal.ts';
import { findLostPictures, withoutPictures } from './lost-pictures.ts';
import {
  readShelfFates,
  stockToRestore,
  withStockedSizes,
  type ShelfFates,
} from './shelf-fates.ts';
import type { Edit } from './staged-rows.ts';

/** It counts products. */
export interface UndoOutcome {
  removed: number;
  restored: number;
  kept: number;
  notes: string[];
}

type Fate = 'removed' | 'restored' | 'kept' | 'gone';

/** What a product does not get back, each named after its note. */
const EXCEPTIONS = ['categoriesKept', 'stockKept', 'sizesKept', 'picturesLost'] as const;
type Exception = (typeof EXCEPTIONS)[number];

function touchesShelves({ before, after }: JournalEntry): boolean {
  if (!before) return false;
  return before.sizes.length < after.sizes.length || movementsBetween(before, after).length > 0;
}

/** Whether a product was reviewed or had its stock moved, but for imports that added none. */
const IS_USED = sql<number>`case when review_count > 0 or exists (
  select 1 from stock_movements where product_key = products.key and version > 1
  group by product_key having sum(change) > 0 or count(*) filter (where cause <> 'import') > 0
) then 1 else 0 end`;

/** Decides what undoing makes of each product. It may be asked again about one that has moved. */
export class Reversal {
  readonly #importId: string;
  readonly #tree: readonly Category[];
  readonly #fates = new Map<number, Fate>();
  readonly #deniedSkus = new Map<number, string[]>();
  readonly #exceptions = new Map(EXCEPTIONS.map((name) => [name, new Set<number>()]));

  constructor(importId: string, tree: readonly Category[]) {
    this.#importId = importId;
    this.#tree = tree;
  }

  async editsFor(db: Db, entries: readonly JournalEntry[]): Promise<Edit[]> {
    for (const { key } of entries) this.#fates.set(key, 'gone');
    const removals = await this.#findUnused(
      db,
      entries.filter(({ before }) => !before),
    );
    for (const { key } of removals) this.#fates.set(key, 'removed');

    const staying = entries.filter(({ key }) => this.#fates.get(key) !== 'removed');
    const found = await readCurrent(
      db,
      staying.map(({ key }) => key),
    );
    const shelved = staying.filter(touchesShelves).map(({ key }) => key);
    const shelves = await readShelfFates(db, this.#importId, shelved);
    const lost = await findLostPictures(db, staying);
    const edits = staying.flatMap(({ key, productId, before, after }) => {
      const current = found.get(productId);
      if (!current) return [];
      this.#fates.set(key, before ? 'restored' : 'kept');
      const fates = shelves.get(key);
      const former = before && fates ? this.#restock(key, before, after, fates) : before;
      const wanted = former
        ? this.#restore(current, rebase(after, former, current.product, 'current'), lost)
        : { ...current.product, active: false };
      return [{ ...current, before: current.product, after: wanted }];
    });
    return [...removals, ...edits];
  }

  /** Another product has this folded SKU now. */
  denySku(key: number, sku: string): void {
    this.#deniedSkus.set(key, [...(this.#deniedSkus.get(key) ?? []), sku]);
  }

  outcome(): UndoOutcome {
    const counts = { removed: 0, restored: 0, kept: 0, gone: 0 };
    for (const fate of this.#fates.values()) counts[fate] += 1;
    const { gone, ...rest } = counts;
    const notes = [
      counts.kept > 0 && messages.kept(counts.kept),
      gone > 0 && messages.gone(gone),
      this.#deniedSkus.size > 0 && messages.skusKept(this.#deniedSkus.size),
      ...[...this.#exceptions].map(([name, { size }]) => size > 0 && messages[name](size)),
    ];
    return { ...rest, notes: notes.filter((note) => note !== false) };
  }

  async #findUnused(db: Db, created: readonly JournalEntry[]): Promise<Edit[]> {
    if (created.length === 0) return [];
    const ids = new Set(created.map(({ productId }) => productId));
    const rows = await db
      .selectFrom('products')
      .select(['key', 'id', 'version', IS_USED.as('isUsed')])
      .where(
        'key',
        'in',
        created.map(({ key }) => key),
      )
      .execute();
    return rows.filter(({ id, isUsed }) => ids.has(id) && isUsed === 0);
  }

  #note(exception: Exception, key: number): void {
    this.#exceptions.get(exception)?.add(key);
  }

  /** The product before the import, but for what has been learnt of its shelves since. */
  #restock(
    key: number,
    before: CleanProduct,
    after: CleanProduct,
    fates: ShelfFates,
  ): CleanProduct {
    const sized = withStockedSizes(before, after, fates);
    if (sized.sizes.length > before.sizes.length) this.#note('sizesKept', key);
    const { stock, isHeld } = stockToRestore(sized, after, fates);
    if (isHeld) this.#note('stockKept', key);
    return { ...sized, stock };
  }

  /** Leaves out what the shop can no longer take: a SKU given to another, a category or picture gone. */
  #restore(
    { key, product: current }: KnownProduct,
    rebased: CleanProduct,
    lostPictures: ReadonlySet<string>,
  ): CleanProduct {
    const wanted = withoutPictures(rebased, lostPictures);
    if (wanted !== rebased) this.#note('picturesLost', key);

    const isFree = (sku: string): boolean => !this.#deniedSkus.get(key)?.includes(fold(sku));
    const sizes = wanted.sizes.map((size) => {
      if (isFree(size.sku)) return size;
      const sku = current.sizes.find(({ name }) => name === size.name)?.sku ?? '';
      const isSpare = isFree(sku) && !wanted.sizes.some((one) => fold(one.sku) === fold(sku));
      return { ...size, sku: isSpare ? sku : '' };
    });

    const category = wanted.category.flatMap((name) => findCategory(name, this.#tree) ?? []);
    if (category.length === wanted.category.length) return { ...wanted, sizes, category };
    this.#note('categoriesKept', key);
    return { ...wanted, sizes, category: category.length > 0 ? category : current.category };
  }
}
