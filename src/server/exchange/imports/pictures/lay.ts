import { isDeepStrictEqual } from 'node:util';
import { hasColorChoice } from '#domain/catalogue/product.ts';
import type { Breathe } from '#server/platform/pace.ts';
import type { Change, Plan } from '../plan.ts';
import { byFirstRow, byRow } from '../row-order.ts';
import { galleryOf } from './gallery.ts';
import type { Found, Pending, Wishes } from './wishes.ts';

/** A plan that leaves pictures alone, and the pictures that its products should have. */
export interface WishedPlan {
  plan: Plan;
  wishes: Map<Change, Wishes>;
  /** The header that remarks on pictures name. */
  column: string;
}

/** The plan with its pictures, as far as `outcomes` tells what became of the pending ones. */
export async function layPictures(
  { plan, wishes, column }: WishedPlan,
  outcomes: ReadonlyMap<Found, Found>,
  breathe: Breathe,
): Promise<{ plan: Plan; pending: Set<Pending> }> {
  const pending = new Set<Pending>();
  if (wishes.size === 0) return { plan, pending };
  const changes = plan.changes.filter((change) => !wishes.has(change));
  const unchanged = plan.unchanged.filter((change) => !wishes.has(change));
  const warnings = [...plan.warnings];

  for (const [change, { list, areColors }] of wishes) {
    const before = change.known?.product;
    const settled = list.map((wish) => ({
      ...wish,
      found: outcomes.get(wish.found) ?? wish.found,
    }));
    const hadChoice = before !== undefined && hasColorChoice(before);
    const gallery = galleryOf(change.after, settled, {
      sellsColors: areColors || (change.after.hasColors && hadChoice),
      expectsColors: areColors && !hadChoice,
    });
    const after = { ...change.after, ...gallery.pictured };
    (isDeepStrictEqual(after, before) ? unchanged : changes).push({ ...change, after });
    for (const picture of gallery.pending) pending.add(picture);
    for (const warning of gallery.warnings) warnings.push({ ...warning, column });
    await breathe();
  }

  changes.sort(byFirstRow);
  warnings.sort(byRow);
  return { plan: { ...plan, changes, unchanged, warnings, pictures: new Map() }, pending };
}
