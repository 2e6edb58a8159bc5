import type { SizeRenameRow } from '#server/catalogue/stock/tables.ts';
import type { Turn } from './shelf-turns.ts';

/** What a shelf's history means for the undoing of one import. */
interface ShelfFate {
  level: number;
  /** Whether the import moved it. The next three are then about later movements. */
  isMoved: boolean;
  /** A count, or an import that stands, has said what it holds. */
  isSet: boolean;
  isCounted: boolean;
  /** What was delivered, and has not been sold. */
  received: number;
  /** What earlier imports, undone while this one stood, still have in the stock. */
  leftOver: number;
  /** What the undoing of other imports has added to it since this one. */
  takenBack: number;
  /** The product's version when the shelf was last set, and when it last served in any way. */
  setAt: number;
  usedAt: number;
}

/** By the shelf's name of today. */
export type ShelfFates = Map<string, ShelfFate>;

interface Imports {
  own: string;
  /** The product's, once that one had written it. */
  version: number;
  /** Those that were undone while this one stood. */
  beneath: readonly string[];
  /** Those of them that passed goods between a shared shelf and the sizes', and left nothing there. */
  reshaping: readonly string[];
}

const UNMOVED: ShelfFate = {
  level: 0,
  isMoved: false,
  isSet: false,
  isCounted: false,
  received: 0,
  leftOver: 0,
  takenBack: 0,
  setAt: 0,
  usedAt: 0,
};

function follow(fate: ShelfFate, change: number, turn: Turn, imports: Imports): void {
  const { cause, source, version } = turn;
  fate.level += change;
  if (source === imports.own) {
    Object.assign(fate, { isMoved: true, isSet: false, isCounted: false, received: 0 });
    return;
  }
  if (turn.isUndone && version > imports.version) fate.takenBack += change;
  const sets = cause === 'count' || (cause === 'import' && !turn.isUndone);
  if (sets) Object.assign(fate, { isSet: true, setAt: version });
  if (sets || cause !== 'import') fate.usedAt = version;
  if (cause === 'delivery' || (change < 0 && cause !== 'import'))
    fate.received = Math.max(0, fate.received + change);
  if (fate.isMoved) {
    fate.isCounted ||= cause === 'count';
    return;
  }
  if (imports.reshaping.includes(source ?? '')) return;
  if (sets) fate.leftOver = 0;
  else if (imports.beneath.includes(source ?? '')) fate.leftOver += change;
  // An empty shelf has nothing left to take back.
  if (fate.level === 0) fate.leftOver = Math.min(fate.leftOver, 0);
}

/** A shelf's history follows its size's new name. Answers the changes that are not of that move. */
function rename(fates: ShelfFates, turn: Turn, renames: SizeRenameRow[]): Map<string, number> {
  const changes = new Map(turn.changes);
  const moving = renames.flatMap(({ former, name }) => {
    const fate = fates.get(former);
    return fate && name !== '' ? { former, name, fate } : [];
  });
  for (const { former } of moving) fates.delete(former);
  for (const { former, name, fate } of moving) {
    const ousted = fates.get(name)?.level ?? 0;
    changes.set(former, (changes.get(former) ?? 0) + fate.level);
    changes.set(name, (changes.get(name) ?? 0) - fate.level + ousted);
    fates.set(name, fate);
  }
  return new Map([...changes].filter(([, change]) => change !== 0));
}

/** It takes a product's turns and renames in order. */
export function shelfFatesOf(
  turns: readonly Turn[],
  renames: readonly SizeRenameRow[],
  imports: Imports,
): ShelfFates {
  const fates: ShelfFates = new Map();
  let renamedAt = 0;
  for (const turn of turns) {
    const isRenaming = turn.version > renamedAt;
    const now = renames.filter(({ version }) => isRenaming && version === turn.version);
    renamedAt = turn.version;
    for (const [shelf, change] of now.length > 0 ? rename(fates, turn, now) : turn.changes) {
      const fate = fates.get(shelf) ?? { ...UNMOVED };
      follow(fate, change, turn, imports);
      fates.set(shelf, fate);
    }
  }
  return fates;
}

interface Moved {
  /** Before the import, on `formerShelf`. */
  was: number;
  formerShelf: string;
  /** After it, on `shelves`. */
  imported: number;
  shelves: readonly string[];
}

/** The level to go back to, before later movements. There is none for a stock that was set since. */
export function levelToRestore(
  fates: ShelfFates,
  { was, formerShelf, imported, shelves }: Moved,
): number | undefined {
  const all = shelves.flatMap((shelf) => fates.get(shelf) ?? []);
  const moved = all.filter(({ isMoved }) => isMoved);
  const former = fates.get(formerShelf);
  if (moved.length === 0 && shelves.includes(formerShelf)) return was;
  if (moved.length > 0 && moved.every(({ isSet }) => isSet)) return undefined;
  const sum = (of: 'level' | 'received'): number => all.reduce((total, one) => total + one[of], 0);
  // The sales of goods that the import made up are not taken from those delivered since.
  const floor = sum('received') > 0 ? imported - sum('level') + sum('received') : 0;
  return Math.max(0, was - (former?.leftOver ?? 0), floor);
}
