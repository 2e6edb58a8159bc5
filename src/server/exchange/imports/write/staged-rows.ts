import type { CleanProduct } from '#domain/catalogue/product-input.ts';
import type { SizeRename } from '#domain/catalogue/size-pairs.ts';
import { renamesAmong, successorsOf } from '#domain/catalogue/size-renames.ts';
import type { PriceDecimals } from '#domain/shared/money.ts';
import { movementsBetween, totalStockOf } from '#domain/stock/movements.ts';
import { documentOf } from '#server/catalogue/products/search-terms.ts';
import { spelledWords } from '#server/catalogue/products/search-vocabulary.ts';
import type { ProductRow, ProductSizeRow } from '#server/catalogue/products/tables.ts';
import { columnsOf, sizeRowsOf } from '#server/catalogue/products/write.ts';
import { movementRow, type Origin } from '#server/catalogue/stock/movements.ts';
import type { MovementRow } from '#server/catalogue/stock/tables.ts';
import type { Action } from './staged-tables.ts';
import type { WordChange } from './word-tally.ts';

/** What becomes of a product. It is created without `before`, and removed without `after`. */
export interface Edit {
  key: number;
  id: string;
  /** At which it was read, or 0 for a new one. */
  version: number;
  before?: CleanProduct;
  after?: CleanProduct;
  /** Of the sizes of `before`, where they are known. */
  successors?: SizeRename[];
}

/** What a `CleanProduct` does not say of a stored product. */
export type Stored = Pick<ProductRow, 'created_at' | 'mean_rating' | 'review_count' | 'active'> & {
  words: string | null;
};

function searchedText({ name, description, category, sizes }: CleanProduct): string {
  return JSON.stringify([name, description, category, sizes.map((size) => [size.name, size.sku])]);
}

function otherDetails({ active, images, imagesColors, hasColors }: CleanProduct): string {
  return JSON.stringify([active, images, imagesColors, hasColors]);
}

function sizeLabels({ sizes }: CleanProduct): string {
  return JSON.stringify(
    sizes.map(({ name, sku, barcode, weight }) => [name, sku, barcode, weight]),
  );
}

function actionOf(
  before: CleanProduct | undefined,
  after: CleanProduct,
  keepsWords: boolean,
): Action {
  if (!before) return 'create';
  if (sizeLabels(before) !== sizeLabels(after)) return 'rewrite';
  return keepsWords && otherDetails(before) === otherDetails(after) ? 'reprice' : 'retouch';
}

/** The rows of some edits, for each staged table. */
export class StagedRows {
  readonly keys: (Omit<Edit, 'before' | 'after'> &
    Pick<Stored, 'mean_rating' | 'review_count'> & { action: Action })[] = [];
  readonly products: ProductRow[] = [];
  readonly sizes: ProductSizeRow[] = [];
  readonly documents: { product_key: number; name: string; details: string }[] = [];
  readonly words: WordChange[] = [];
  readonly movements: MovementRow[] = [];
  readonly renames: (Pick<Edit, 'key' | 'id'> & SizeRename)[] = [];
  readonly #origin: Origin;
  readonly #setOf: (categories: string[]) => number;
  readonly #decimals: PriceDecimals;

  constructor(origin: Origin, decimals: PriceDecimals, setOf: (categories: string[]) => number) {
    this.#decimals = decimals;
    this.#origin = origin;
    this.#setOf = setOf;
  }

  add(edit: Edit, found: Stored | undefined): void {
    const { key, id, version, before, after } = edit;
    const blank = { created_at: this.#origin.at, mean_rating: 0, review_count: 0 };
    const stored = found ?? { ...blank, active: 0, words: null };
    const old = { product_key: key, old_active: stored.active, old_words: stored.words };
    if (!after) {
      // Only a product without reviews is removed, however lately one came.
      this.keys.push({ key, id, version, mean_rating: 0, review_count: 0, action: 'remove' });
      this.words.push({ ...old, active: 0, words: null });
      return;
    }

    const keepsWords = before !== undefined && searchedText(before) === searchedText(after);
    const action = actionOf(before, after, keepsWords);
    const { mean_rating, review_count } = stored;
    this.keys.push({ key, id, version, mean_rating, review_count, action });
    this.#addProduct(edit, after, stored);
    if (action === 'reprice') return;
    if (before && action === 'rewrite') {
      const renames = renamesAmong(edit.successors ?? successorsOf(before, after));
      this.renames.push(...renames.map((one) => ({ key, id, ...one })));
    }
    const words = keepsWords ? (stored.words ?? '') : this.#addDocument(key, after);
    this.words.push({ ...old, active: Number(after.active), words });
  }

  #addProduct({ key, id, version: seen, before }: Edit, after: CleanProduct, stored: Stored): void {
    const version = seen + 1;
    this.products.push({
      key,
      id,
      version,
      is_demo: 0,
      stock: totalStockOf(after.stock),
      mean_rating: stored.mean_rating,
      review_count: stored.review_count,
      created_at: stored.created_at,
      ...columnsOf(after, this.#setOf(after.category), this.#decimals),
    });
    this.sizes.push(...sizeRowsOf(key, after));
    for (const { size, change } of movementsBetween(before, after)) {
      this.movements.push(movementRow({ key, version, size, change }, this.#origin));
    }
  }

  /** Answers the words that the product adds to the vocabulary. */
  #addDocument(key: number, product: CleanProduct): string {
    const { name, details } = documentOf(product);
    this.documents.push({ product_key: key, name: name.join(' '), details: details.join(' ') });
    return spelledWords([...name, ...details]).join(' ');
  }
}
