import type { CleanProduct, Stock } from '#domain/product-input.ts';
import { SHARED_SHELF, shelvesOf, totalStockOf } from '#domain/stock-movements.ts';
import type { SizeRename } from '../../stock/size-renames.ts';
import { rebase, rebaseSuccessors } from '../match/rebase.ts';
import { countsOf, isLone } from '../match/sizes.ts';
import { removedBy, sizeFatesOf, type ProductPast, type SizeFate } from './former-sizes.ts';
import { formerValues, PRODUCT_PARTS } from './former-values.ts';
import { levelToRestore, shelfFatesOf, type ShelfFates } from './shelf-fates.ts';
import type { Turn } from './shelf-turns.ts';

/** Later work that an undoing leaves as it is. */
export type Kept = 'editsKept' | 'stockKept' | 'sizesKept';

export interface Undone {
  product: CleanProduct;
  /** Of the sizes that it has now. */
  successors?: SizeRename[];
  kept: Set<Kept>;
}

/** Works out a product without one import, and with all that was done to it since. */
class Undoing {
  readonly #past: ProductPast;
  readonly #shelves: ShelfFates;
  readonly #sizes: SizeFate[];
  /** As the import left it, with its sizes' names of today. */
  readonly #imported: CleanProduct;
  readonly #kept = new Set<Kept>();

  constructor(past: ProductPast, shelves: ShelfFates) {
    this.#past = past;
    this.#shelves = shelves;
    this.#sizes = sizeFatesOf(past);
    this.#imported = { ...past.own.after, sizes: this.#sizes.map(({ imported }) => imported) };
  }

  result(): Undone {
    const { own, current } = this.#past;
    const { values, isHeld } = formerValues(this.#past, PRODUCT_PARTS);
    if (isHeld || this.#sizes.some((size) => size.isHeld)) this.#kept.add('editsKept');

    const adder = this.#sizes.find(({ addedBy }) => addedBy && addedBy !== own)?.addedBy;
    const isAllAdded = this.#sizes.every(({ addedBy }) => addedBy);
    const origin = isAllAdded && adder ? adder : own;
    const removed = removedBy(origin, this.#past);
    const replacesLone = removed.length > 0 && isLone(origin.before);
    const staying = this.#staying(replacesLone);
    const isReplaced = replacesLone && staying.length > 0;
    const revived = isReplaced ? [] : removed;
    const wanted: CleanProduct = {
      ...this.#imported,
      ...values,
      sizes: [...staying.map(({ former }) => former), ...revived.map(({ size }) => size)],
      stock: isReplaced ? own.after.stock : this.#stockOf(origin.before, staying, revived),
    };
    const pairs = staying.map(({ imported, former }) => ({
      former: imported.name,
      name: former.name,
    }));
    const sides = { base: this.#imported, wanted, current };
    return {
      product: rebase(sides.base, wanted, current, 'current', pairs),
      successors: rebaseSuccessors(sides, 'current', pairs),
      kept: this.#kept,
    };
  }

  /** A size that was added stays if it has served since. A lone size comes back for all or none. */
  #staying(replacesLone: boolean): SizeFate[] {
    const hasServed = ({ imported, addedBy, place }: SizeFate): boolean => {
      if (!addedBy) return place === -1;
      const shelf = this.#shelves.get(imported.name);
      // Orders and deliveries lose nothing by going back to the lone size's shelf.
      const servedAt = replacesLone ? shelf?.setAt : shelf?.usedAt;
      return (servedAt ?? 0) > (addedBy.version ?? 0);
    };
    const served = this.#sizes.filter(hasServed);
    if (served.length > 0) this.#kept.add('sizesKept');
    if (served.length > 0 && replacesLone) return this.#sizes;
    return this.#sizes.filter((size) => !size.addedBy || served.includes(size));
  }

  #level(was: number, imported: number, shelves: string[], formerShelf: string): number {
    const level = levelToRestore(this.#shelves, { was, imported, shelves, formerShelf });
    if (level === undefined) this.#kept.add('stockKept');
    return level ?? imported;
  }

  #stockOf(before: CleanProduct, staying: SizeFate[], revived: { place: number }[]): Stock {
    const { stock } = this.#imported;
    const [had, counts] = [countsOf(before), countsOf(this.#imported)];
    const isOneShelf = typeof before.stock === 'number' && staying.length + revived.length === 1;
    if (!had || (isOneShelf && (revived.length > 0 || !counts))) return this.#sharedStock(before);
    const levels = staying.map((fate) => {
      const was = had[fate.place] ?? 0;
      const shelf = typeof stock === 'number' ? SHARED_SHELF : fate.imported.name;
      const formerShelf = typeof before.stock === 'number' ? SHARED_SHELF : fate.imported.name;
      const imported = counts?.[this.#sizes.indexOf(fate)];
      if (imported === undefined) return was;
      return this.#level(was, imported, [shelf], fate.place === -1 ? shelf : formerShelf);
    });
    const all = [...levels, ...revived.map(({ place }) => had[place] ?? 0)];
    if (!counts && this.#isCounted()) return this.#held();
    return isOneShelf ? totalStockOf(all) : all;
  }

  #sharedStock(before: CleanProduct): Stock {
    const { stock } = this.#imported;
    // Pouring the sizes back onto one shelf would lose what was counted on each.
    if (typeof stock !== 'number' && this.#isCounted()) return this.#held();
    const shelves = [...shelvesOf(this.#imported).keys()];
    return this.#level(totalStockOf(before.stock), totalStockOf(stock), shelves, SHARED_SHELF);
  }

  #isCounted(): boolean {
    const shelves = [...shelvesOf(this.#imported).keys()];
    return shelves.some((shelf) => this.#shelves.get(shelf)?.isCounted);
  }

  #held(): Stock {
    this.#kept.add('stockKept');
    return this.#imported.stock;
  }
}

/** Mostly nothing has happened since the import, and its journal has the answer. */
export function undoProduct(past: ProductPast, turns: readonly Turn[]): Undone {
  const { own, earlier, later, version, renames } = past;
  const isLast = version === own.version && turns.at(-1)?.cause !== 'count';
  if (isLast && earlier.length + later.length === 0) {
    const successors = own.successors?.map(({ former, name }) => ({ former: name, name: former }));
    return { product: own.before, successors, kept: new Set() };
  }
  const imports = { own: own.importId, beneath: earlier.map(({ importId }) => importId) };
  return new Undoing(past, shelfFatesOf(turns, renames, imports)).result();
}
