import { isDeepStrictEqual } from 'node:util';
import type { CleanProduct, CleanSize } from '#domain/catalogue/product-input.ts';
import { LONE_SIZE } from '#domain/catalogue/product.ts';
import { isLone, pairSizes } from '#domain/catalogue/size-pairs.ts';
import type { PriceDecimals } from '#domain/shared/money.ts';
import { nameAt } from '#server/catalogue/stock/rename-log.ts';
import type { SizeRenameRow } from '#server/catalogue/stock/tables.ts';
import { paidFor } from '../match/sales.ts';
import { ARTICLE_PARTS, articleOf, costTheSame, type Article } from './former-prices.ts';
import { formerValues, originalOf, type Edited, type Past } from './former-values.ts';
import type { Step } from './overlaps.ts';

export type ProductStep = Step & Edited<CleanProduct>;

export interface ProductPast extends Past<CleanProduct> {
  own: ProductStep;
  earlier: ProductStep[];
  later: ProductStep[];
  /** How many imports wrote it and were undone, from the first of `earlier` on. */
  undoneCount: number;
  /** That of `current`. */
  version: number;
  renames: readonly SizeRenameRow[];
  decimals: PriceDecimals;
}

/** One of the sizes that an import left. */
export interface SizeFate {
  /** As it is now, or as the import left it if it is gone. */
  today: CleanSize;
  /** As it is to be, if it stays. */
  former: Article;
  /** Its place before the import, or -1. */
  place: number;
  /** This import, or one undone beneath it, if nothing else has edited the size. */
  addedBy?: ProductStep;
  /** Something that the import wrote in it has been changed since. */
  isHeld: boolean;
}

/** A size whose name has passed to another article must pair with none. */
function nameToday({ name }: CleanSize, { version = 0 }: Step, { renames }: ProductPast): string {
  return nameAt(renames, name, version) || `\n${name}`;
}

function placesOf({ before, after, successors }: ProductStep): number[] {
  const givesWay =
    !successors && isLone(before) && !after.sizes.some(({ name }) => name === LONE_SIZE);
  return givesWay ? after.sizes.map(() => -1) : pairSizes(before.sizes, after.sizes, successors);
}

function articleAt(product: CleanProduct, at: number, past: ProductPast): Article | undefined {
  const size = product.sizes[at];
  return size && articleOf(size, product.promotion, past.decimals);
}

/** What these imports did to the size that bears this name today, and which of them added it. */
function trace(
  steps: readonly ProductStep[],
  today: string,
  past: ProductPast,
): { edits: Edited<Article>[]; origin?: { step: ProductStep; article: Article } } {
  const edits: Edited<Article>[] = [];
  for (const step of steps) {
    const at = step.after.sizes.findIndex((size) => nameToday(size, step, past) === today);
    const before = articleAt(step.before, placesOf(step)[at] ?? -1, past);
    const after = articleAt(step.after, at, past);
    if (after && !before) return { edits, origin: { step, article: after } };
    if (after && before) edits.push({ ...step, before, after });
  }
  return { edits };
}

const areAlike = (one: Article, other: Article): boolean =>
  ARTICLE_PARTS.every(({ agree }) => agree(one, other));

function fateOf(size: CleanSize, place: number, past: ProductPast): SizeFate {
  const { own, decimals } = past;
  const name = nameToday(size, own, past);
  const found = past.current.sizes.find((one) => one.name === name);
  const today = found ?? { ...size, name };
  const after = articleOf(size, own.after.promotion, decimals);
  const current = found ? articleOf(found, past.current.promotion, decimals) : after;
  const later = trace(past.later, name, past).edits;
  const isImportedSince = later.some((step) => !areAlike(step.before, step.after));
  const before = articleAt(own.before, place, past);
  if (!before) {
    const addedBy = areAlike(after, current) && !isImportedSince ? own : undefined;
    return { today, former: { ...current, name }, place, addedBy, isHeld: false };
  }

  const { edits: earlier, origin } = trace(past.earlier, name, past);
  // A sale price that an earlier undoing gave back was not chosen for this import's price.
  const isSaleOld =
    current.regular === after.regular &&
    [before, after].every(({ sale }) => sale === 'none') &&
    earlier.some(
      (step) => step.undoneTurn !== null && isDeepStrictEqual(step.before.sale, current.sale),
    );
  const seen = isSaleOld ? { ...current, sale: after.sale, paid: after.paid } : current;
  const history = { own: { ...own, before, after }, earlier, later, current: seen };
  const { values, isHeld } = formerValues(history, ARTICLE_PARTS);
  const { sale } = costTheSame(after, current) ? after : current;
  const former = { ...current, name, sale, ...values };
  const isLeftOver =
    origin !== undefined &&
    origin.step.undoneTurn !== null &&
    !isImportedSince &&
    areAlike({ ...former, paid: paidFor(former, decimals) }, origin.article);
  return { today, former, place, addedBy: isLeftOver ? origin.step : undefined, isHeld };
}

/** In the order in which the import left the sizes. */
export function sizeFatesOf(past: ProductPast): SizeFate[] {
  const places = placesOf(past.own);
  const fates = past.own.after.sizes.map((size, at) => fateOf(size, places[at] ?? -1, past));
  if (new Set(fates.map(({ former }) => former.name)).size === fates.length) return fates;
  // Half of an exchange of names cannot be taken back.
  return fates.map((fate) => ({
    ...fate,
    former: { ...fate.former, name: fate.today.name },
    isHeld: true,
  }));
}

/** The sizes that an import took away, as a lone one gives way to real ones, with their places. */
export function removedBy(
  step: ProductStep,
  past: ProductPast,
): Pick<SizeFate, 'former' | 'place'>[] {
  const places = placesOf(step);
  const older = past.earlier.filter(({ turn }) => turn < step.turn);
  return step.before.sizes.flatMap((size, place) => {
    if (places.includes(place)) return [];
    const before = articleOf(size, step.before.promotion, past.decimals);
    const today = nameToday(size, { ...step, version: (step.version ?? 1) - 1 }, past);
    const earlier = trace(older, today, past).edits;
    const own = { ...step, before, after: before };
    return { former: originalOf({ own, earlier }, ARTICLE_PARTS), place };
  });
}
