import { sql } from 'kysely';
import type { CleanProduct } from '#domain/product-input.ts';
import { SHARED_SHELF, shelvesOf, totalStockOf } from '#domain/stock-movements.ts';
import type { Db } from '../../db/tables.ts';
import type { MovementRow } from '../../stock/tables.ts';
import { countsOf, isLone, pairSizes } from '../match/sizes.ts';

/** What a shelf's history means for the undoing of one import. */
interface ShelfFate {
  /** Whether the import moved it. What follows is then about later movements. */
  isMoved: boolean;
  /** A count, or an import that stands, has said what it holds. */
  isSet: boolean;
  isSupplied: boolean;
  /** What earlier imports, undone while this one stood, still have in the stock. */
  leftOver: number;
}

/** By shelf. */
export type ShelfFates = Map<string, ShelfFate>;

type Turn = Pick<MovementRow, 'product_key' | 'size' | 'change' | 'cause' | 'source'> & {
  level: number;
  is_undone: number;
};

function follow(fate: ShelfFate, turn: Turn, importId: string): void {
  const sets = turn.cause === 'count' || (turn.cause === 'import' && turn.is_undone === 0);
  if (turn.source === importId) {
    Object.assign(fate, { isMoved: true, isSet: false, isSupplied: false });
    return;
  }
  fate.isSet ||= sets;
  fate.isSupplied ||= turn.cause === 'delivery';
  if (fate.isMoved) return;
  if (sets) fate.leftOver = 0;
  else if (turn.cause === 'import') fate.leftOver += turn.change;
  // An empty shelf has nothing left to take back.
  if (turn.level === 0) fate.leftOver = Math.min(fate.leftOver, 0);
}

/** By product key. */
export async function readShelfFates(
  db: Db,
  importId: string,
  keys: readonly number[],
): Promise<Map<number, ShelfFates>> {
  const products = new Map<number, ShelfFates>();
  if (keys.length === 0) return products;
  const { rows } = await sql<Turn>`
    select product_key, size, change, cause, source, level,
      (select count(undone) from import_journals where id = source) as is_undone
    from (
      select *, sum(change) over (partition by product_key, size order by version) as level
      from stock_movements where product_key in (${sql.join(keys)})) as movement
    where cause in ('count', 'import', 'delivery') or level = 0
    order by product_key, version`.execute(db);
  for (const turn of rows) {
    const shelves = products.get(turn.product_key) ?? new Map<string, ShelfFate>();
    const blank = { isMoved: false, isSet: false, isSupplied: false, leftOver: 0 };
    const fate = shelves.get(turn.size) ?? blank;
    follow(fate, turn, importId);
    products.set(turn.product_key, shelves.set(turn.size, fate));
  }
  return products;
}

/** The sizes that an import added, and whose goods have been counted or received since. */
export function withStockedSizes(
  before: CleanProduct,
  after: CleanProduct,
  fates: ShelfFates,
): CleanProduct {
  if (typeof before.stock === 'number' || isLone(before)) return before;
  const places = pairSizes(before.sizes, after.sizes);
  const stocked = after.sizes.filter(({ name }, at) => {
    const fate = fates.get(name);
    return places[at] === -1 && fate !== undefined && (fate.isSet || fate.isSupplied);
  });
  const stock = [...before.stock, ...stocked.map(() => 0)];
  return { ...before, sizes: [...before.sizes, ...stocked], stock };
}

/** The stock to go back to. That of a shelf which was set since is the import's, so nothing moves. */
export function stockToRestore(
  before: CleanProduct,
  after: CleanProduct,
  fates: ShelfFates,
): { stock: CleanProduct['stock']; isHeld: boolean } {
  let isHeld = false;
  const restored = (was: number, imported: number, shelves: string[]): number => {
    const moved = shelves.flatMap((shelf) => fates.get(shelf) ?? []).filter((one) => one.isMoved);
    if (moved.length === 0) return was;
    if (!moved.every(({ isSet }) => isSet)) return Math.max(0, was - (moved[0]?.leftOver ?? 0));
    isHeld = true;
    return imported;
  };

  let { stock } = before;
  const counts = countsOf(after);
  if (typeof stock === 'number') {
    stock = restored(stock, totalStockOf(after.stock), [...shelvesOf(after).keys()]);
  } else if (counts) {
    const places = pairSizes(after.sizes, before.sizes);
    const shelfAt = (at: number): string =>
      typeof after.stock === 'number' ? SHARED_SHELF : (after.sizes[at]?.name ?? '');
    stock = stock.map((was, at) => {
      const place = places[at] ?? -1;
      return place === -1 ? was : restored(was, counts[place] ?? 0, [shelfAt(place)]);
    });
  }
  return { stock, isHeld };
}
