import { isDeepStrictEqual } from 'node:util';
import type { Standing } from './overlaps.ts';

// Which value an undoing gives back to each part of a product, or of one of its sizes.

/** Fields that change together. */
export interface Part<Whole> {
  fields: readonly (keyof Whole)[];
  agree: (one: Whole, other: Whole) => boolean;
}

export interface Edited<Whole> extends Standing {
  before: Whole;
  after: Whole;
}

export interface Past<Whole> {
  own: Edited<Whole>;
  /** The newest first. */
  earlier: readonly Edited<Whole>[];
  /** Those that stand. */
  later: readonly Edited<Whole>[];
  current: Whole;
}

export function partOf<Whole>(...fields: (keyof Whole)[]): Part<Whole> {
  return {
    fields,
    agree: (one, other) => fields.every((field) => isDeepStrictEqual(one[field], other[field])),
  };
}

const valuesOf = <Whole>(whole: Whole, { fields }: Part<Whole>): Partial<Whole> =>
  Object.fromEntries(fields.map((field) => [field, whole[field]])) as Partial<Whole>;

/** An import that was undone while its value lay under this one's has yet to take it back. */
function originOf<Whole>(
  { own, earlier }: Pick<Past<Whole>, 'own' | 'earlier'>,
  { agree }: Part<Whole>,
): Whole {
  let origin = own;
  for (const step of earlier) {
    if (agree(step.before, step.after) || (step.undoneTurn ?? Infinity) < origin.turn) continue;
    if (step.undoneTurn === null || !agree(step.after, origin.before)) break;
    origin = step;
  }
  return origin.before;
}

/** What it was before the import, and before those that were undone beneath it. */
export function originalOf<Whole>(
  past: Pick<Past<Whole>, 'own' | 'earlier'>,
  parts: readonly Part<Whole>[],
): Whole {
  return parts.reduce(
    (whole, part) => ({ ...whole, ...valuesOf(originOf(past, part), part) }),
    past.own.before,
  );
}

/** The former values of what the import changed, but for what someone has changed again since. */
export function formerValues<Whole>(
  past: Past<Whole>,
  parts: readonly Part<Whole>[],
): { values: Partial<Whole>; isHeld: boolean } {
  const { own, later, current } = past;
  const found = { values: {}, isHeld: false };
  for (const part of parts.filter(({ agree }) => !agree(own.before, own.after))) {
    const { agree } = part;
    const origin = originOf(past, part);
    if (agree(own.after, current) && later.every(({ before, after }) => agree(before, after)))
      Object.assign(found.values, valuesOf(origin, part));
    else found.isHeld ||= !agree(origin, current);
  }
  return found;
}
