import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { findCategory } from '#domain/catalogue/categories.ts';
import type { CleanProduct } from '#domain/catalogue/product-input.ts';
import { importWritingMessages as messages } from '#domain/messages/import-writing.ts';
import type { ShopSettings } from '#domain/settings/settings.ts';
import { fold } from '#domain/shared/text.ts';
import { movementsBetween, shelvesOf } from '#domain/stock/movements.ts';
import type { Overdraft } from '#server/catalogue/shelves/shortfalls.ts';
import { readRenames } from '#server/catalogue/stock/rename-log.ts';
import type { Edit } from '#server/catalogue/writer/stage.ts';
import type { Db } from '#server/platform/db/tables.ts';
import type { KnownProduct } from '../plan.ts';
import { readCurrent } from './current.ts';
import { undoProduct } from './former-product.ts';
import type { ProductPast, ProductStep } from './former-sizes.ts';
import type { JournalEntry } from './journal.ts';
import { findLostPictures, withoutPictures } from './lost-pictures.ts';
import { beneath, type Overlaps, type Step } from './overlaps.ts';
import { readShelfTurns } from './shelf-turns.ts';

/** It counts products. */
export interface UndoOutcome {
  removed: number;
  restored: number;
  kept: number;
  notes: string[];
}

type Fate = 'removed' | 'restored' | 'kept' | 'gone';

/** What a product does not get back, each named after its note. */
const EXCEPTIONS = [
  'kept',
  'gone',
  'skusKept',
  'categoriesKept',
  'editsKept',
  'stockKept',
  'sizesKept',
  'picturesLost',
] as const;
type Exception = (typeof EXCEPTIONS)[number];

const PRODUCTS_NAMED = 5;

function touchesShelves({ before, after }: JournalEntry): boolean {
  if (!before) return false;
  return before.sizes.length < after.sizes.length || movementsBetween(before, after).length > 0;
}

/** What the import had added to a shelf, and orders have taken since, so that it cannot be taken back. */
function overdraftsOf(entry: JournalEntry, held: CleanProduct, left: CleanProduct): Overdraft[] {
  const [levels, remains] = [shelvesOf(held), shelvesOf(left)];
  return movementsBetween(entry.before ?? entry.after, entry.after)
    .map(({ size, change }) => ({
      product: entry.productId,
      size,
      qty: change - (levels.get(size) ?? 0),
    }))
    .filter(({ size, qty }) => qty > 0 && remains.get(size) === 0);
}

/** Whether a product was reviewed, counted, or had its stock moved by anything but an import. */
const IS_USED = sql<number>`case when review_count > 0
  or exists (select 1 from stock_confirmations where product_key = products.key)
  or exists (select 1 from stock_movements where product_key = products.key and cause <> 'import')
  then 1 else 0 end`;

/** By product id, the version of those that have not served. */
async function findUnused(db: Db, entries: readonly JournalEntry[]): Promise<Map<string, number>> {
  if (entries.length === 0) return new Map();
  const keys = entries.map(({ key }) => key);
  const rows = await db
    .selectFrom('products')
    .select(['id', 'version', IS_USED.as('isUsed')])
    .where('key', 'in', keys)
    .execute();
  return new Map(rows.filter(({ isUsed }) => isUsed === 0).map(({ id, version }) => [id, version]));
}

/** To create a product that must stay was to put it on sale. */
const asUpdate = (step: Step): ProductStep => ({
  ...step,
  before: step.before ?? { ...step.after, active: false },
});

/** Decides what undoing makes of each product. It may be asked again about one that has moved. */
export class Reversal {
  readonly #overlaps: Overlaps;
  readonly #settings: ShopSettings;
  readonly #fates = new Map<number, Fate>();
  readonly #deniedSkus = new Map<number, string[]>();
  readonly #overdrafts = new Map<number, Overdraft[]>();
  /** The products' names, by key. */
  readonly #exceptions = new Map(EXCEPTIONS.map((name) => [name, new Map<number, string>()]));

  constructor(overlaps: Overlaps, settings: ShopSettings) {
    this.#overlaps = overlaps;
    this.#settings = settings;
  }

  async editsFor(db: Db, entries: readonly JournalEntry[]): Promise<Edit[]> {
    const keysOf = (some: readonly JournalEntry[]): number[] => some.map(({ key }) => key);
    const others = await this.#overlaps.read(db, keysOf(entries));
    const isOverlapped = ({ productId }: JournalEntry): boolean => others.has(productId);
    const unused = await findUnused(
      db,
      entries.filter((entry) => !entry.before || isOverlapped(entry)),
    );
    // Most products that an import created have not been written since, and need no reading.
    const isIntact = ({ productId }: JournalEntry): boolean => unused.get(productId) === 1;
    const rest = entries.filter((entry) => !isIntact(entry));
    const found = await readCurrent(db, keysOf(rest));
    const renames = await readRenames(db, keysOf(rest));
    const shelved = rest.filter((entry) => touchesShelves(entry) || isOverlapped(entry));
    const turns = await readShelfTurns(db, keysOf(shelved));
    const lost = await findLostPictures(db, [...rest, ...[...others.values()].flat()]);

    return entries.flatMap((entry): Edit[] => {
      const { key, productId: id } = entry;
      for (const products of this.#exceptions.values()) products.delete(key);
      this.#overdrafts.delete(key);
      if (isIntact(entry)) return this.#remove({ key, id, version: 1 });
      const current = found.get(id);
      if (!current) {
        this.#fates.set(key, 'gone');
        this.#note('gone', { key, product: entry.after });
        return [];
      }

      const isBack = !entry.before && !isOverlapped(entry) && unused.has(id);
      if (isBack && isDeepStrictEqual(current.product, entry.after))
        return this.#remove({ key, id, version: current.version });

      const own = { ...entry, ...this.#overlaps.own };
      const steps = others.get(id) ?? [];
      const earlier = beneath(own, steps);
      const since = steps.filter(({ turn }) => turn >= (earlier.at(-1) ?? own).turn);
      const standing = since.filter(({ undoneTurn }) => undoneTurn === null);
      const past: ProductPast = {
        own: asUpdate(own),
        earlier: earlier.map(asUpdate),
        later: standing.filter(({ turn }) => turn > own.turn).map(asUpdate),
        undoneCount: since.length - standing.length,
        current: current.product,
        version: current.version,
        decimals: this.#settings.priceDecimals,
        renames: renames.get(key) ?? [],
      };
      const { product, successors, kept } = undoProduct(past, turns.get(key) ?? []);
      const creation = [own, ...earlier].find(({ before }) => !before);
      const isOrphan = standing.length === 0;
      if (creation && isOrphan && unused.has(id) && this.#isAsCreated(product, creation.after))
        return this.#remove({ key, id, version: current.version });

      this.#fates.set(key, entry.before ? 'restored' : 'kept');
      for (const exception of entry.before ? kept : (['kept'] as const))
        this.#note(exception, current);
      const after = this.#restore(current, product, lost);
      const owed = kept.has('stockKept') ? [] : overdraftsOf(entry, current.product, after);
      if (owed.length > 0) this.#overdrafts.set(key, owed);
      return [{ ...current, before: current.product, after, successors }];
    });
  }

  /** Another product has this folded SKU now. */
  denySku(key: number, sku: string): void {
    this.#deniedSkus.set(key, [...(this.#deniedSkus.get(key) ?? []), sku]);
  }

  overdrafts(): Overdraft[] {
    return [...this.#overdrafts.values()].flat();
  }

  outcome(): UndoOutcome {
    const counts = { removed: 0, restored: 0, kept: 0, gone: 0 };
    for (const fate of this.#fates.values()) counts[fate] += 1;
    const notes = [...this.#exceptions].flatMap(([exception, products]) => {
      const named = [...products.values()].slice(0, PRODUCTS_NAMED);
      const { size } = products;
      return size === 0 ? [] : messages.naming(messages[exception](size), named, size);
    });
    return { removed: counts.removed, restored: counts.restored, kept: counts.kept, notes };
  }

  #remove(edit: Edit): Edit[] {
    this.#fates.set(edit.key, 'removed');
    return [edit];
  }

  #note(exception: Exception, { key, product }: Pick<KnownProduct, 'key' | 'product'>): void {
    this.#exceptions.get(exception)?.set(key, product.name);
  }

  /** Its movements answer for its stock, and a category that was renamed is no edit of the product. */
  #isAsCreated(product: CleanProduct, created: CleanProduct): boolean {
    const isRenamed = created.category.some(
      (name) => findCategory(name, this.#settings.categories) !== name,
    );
    const { category } = isRenamed ? product : created;
    return isDeepStrictEqual(product, {
      ...created,
      active: false,
      stock: product.stock,
      category,
    });
  }

  /** Leaves out what the shop can no longer take: a SKU given to another, a category or picture gone. */
  #restore(
    known: KnownProduct,
    rebased: CleanProduct,
    lostPictures: ReadonlySet<string>,
  ): CleanProduct {
    const { key, product: current } = known;
    if (this.#deniedSkus.has(key)) this.#note('skusKept', known);
    const wanted = withoutPictures(rebased, lostPictures);
    if (wanted !== rebased) this.#note('picturesLost', known);

    const isFree = (sku: string): boolean => !this.#deniedSkus.get(key)?.includes(fold(sku));
    const sizes = wanted.sizes.map((size) => {
      if (isFree(size.sku)) return size;
      const sku = current.sizes.find(({ name }) => name === size.name)?.sku ?? '';
      const isSpare = isFree(sku) && !wanted.sizes.some((one) => fold(one.sku) === fold(sku));
      return { ...size, sku: isSpare ? sku : '' };
    });

    const category = wanted.category.flatMap(
      (name) => findCategory(name, this.#settings.categories) ?? [],
    );
    if (category.length === wanted.category.length) return { ...wanted, sizes, category };
    this.#note('categoriesKept', known);
    return { ...wanted, sizes, category: category.length > 0 ? category : current.category };
  }
}
