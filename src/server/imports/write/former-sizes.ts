import { isDeepStrictEqual } from 'node:util';
import type { CleanProduct, CleanSize } from '#domain/product-input.ts';
import { nameAt } from '../../stock/rename-log.ts';
import type { SizeRenameRow } from '../../stock/tables.ts';
import { pairSizes } from '../match/sizes.ts';
import { formerValues, originalOf, SIZE_PARTS, type Edited, type Past } from './former-values.ts';
import type { Step } from './overlaps.ts';

export type ProductStep = Step & Edited<CleanProduct>;

export interface ProductPast extends Past<CleanProduct> {
  own: ProductStep;
  earlier: ProductStep[];
  later: ProductStep[];
  /** That of `current`. */
  version: number;
  renames: readonly SizeRenameRow[];
}

/** One of the sizes that an import left. */
export interface SizeFate {
  /** As the import left it, under its name of today. */
  imported: CleanSize;
  /** As it is to be, if it stays. */
  former: CleanSize;
  /** Its place before the import, or -1. */
  place: number;
  /** This import, or one undone beneath it, if nothing else has edited the size. */
  addedBy?: ProductStep;
  /** Something that the import wrote in it has been changed since. */
  isHeld: boolean;
}

/** A size whose name has passed to another article must pair with none. */
function nameToday({ name }: CleanSize, version: number, { renames }: ProductPast): string {
  return nameAt(renames, name, version) || `\n${name}`;
}

const placesOf = ({ before, after, successors }: ProductStep): number[] =>
  pairSizes(before.sizes, after.sizes, successors);

/** What these imports did to the size that bears this name today, and which of them added it. */
function trace(
  steps: readonly ProductStep[],
  today: string,
  past: ProductPast,
): { edits: Edited<CleanSize>[]; origin?: { step: ProductStep; size: CleanSize } } {
  const edits: Edited<CleanSize>[] = [];
  for (const step of steps) {
    const { sizes } = step.after;
    const at = sizes.findIndex((size) => nameToday(size, step.version ?? 0, past) === today);
    const [before, after] = [step.before.sizes[placesOf(step)[at] ?? -1], sizes[at]];
    if (after && !before) return { edits, origin: { step, size: after } };
    if (after && before) edits.push({ ...step, before, after });
  }
  return { edits };
}

const isEdit = ({ before, after }: Edited<CleanSize>): boolean => !isDeepStrictEqual(before, after);

function fateOf(size: CleanSize, place: number, past: ProductPast): SizeFate {
  const imported = { ...size, name: nameToday(size, past.own.version ?? 0, past) };
  const before = past.own.before.sizes[place];
  const current = past.current.sizes.find(({ name }) => name === imported.name) ?? size;
  const later = trace(past.later, imported.name, past).edits;
  const isUntouched = isDeepStrictEqual(size, current) && !later.some(isEdit);
  if (!before) {
    const addedBy = isUntouched ? past.own : undefined;
    return { imported, former: imported, place, addedBy, isHeld: false };
  }

  const { edits: earlier, origin } = trace(past.earlier, imported.name, past);
  const own = { ...past.own, before, after: size };
  const { values, isHeld } = formerValues({ own, earlier, later, current }, SIZE_PARTS);
  const isLeftOver =
    origin !== undefined &&
    origin.step.undoneTurn !== null &&
    !later.some(isEdit) &&
    isDeepStrictEqual({ ...current, ...values }, origin.size);
  if (!isLeftOver) return { imported, former: { ...imported, ...values }, place, isHeld };
  // What has changed in it since was changed by other undoings, and is no reason to keep it.
  return { imported: current, former: origin.size, place, addedBy: origin.step, isHeld: false };
}

/** In the order in which the import left the sizes. */
export function sizeFatesOf(past: ProductPast): SizeFate[] {
  const places = placesOf(past.own);
  const fates = past.own.after.sizes.map((size, at) => fateOf(size, places[at] ?? -1, past));
  if (new Set(fates.map(({ former }) => former.name)).size === fates.length) return fates;
  // Half of an exchange of names cannot be taken back.
  return fates.map((fate) => ({
    ...fate,
    former: { ...fate.former, name: fate.imported.name },
    isHeld: true,
  }));
}

/** The sizes that an import took away, as a lone one gives way to real ones, with their places. */
export function removedBy(
  step: ProductStep,
  past: ProductPast,
): { size: CleanSize; place: number }[] {
  const places = placesOf(step);
  const older = past.earlier.filter(({ turn }) => turn < step.turn);
  return step.before.sizes.flatMap((size, place) => {
    if (places.includes(place)) return [];
    const earlier = trace(older, nameToday(size, step.version ?? 0, past), past).edits;
    const own = { ...step, before: size, after: size };
    return { size: originalOf({ own, earlier }, SIZE_PARTS), place };
  });
}
