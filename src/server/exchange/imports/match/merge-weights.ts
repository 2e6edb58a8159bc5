import { MAX_WEIGHT_GRAMS } from '#domain/catalogue/product-limits.ts';
import { storedBaseOf } from './base.ts';
import type { MergeDraft } from './merge-draft.ts';
import { isLoneTarget } from './placing.ts';

const bounded = (grams: number): number => Math.min(Math.max(grams, 0), MAX_WEIGHT_GRAMS);

/** What the combinations' weights added to until now. One that the shop already has tells it too. */
function formerBaseWeight({ target, before, slots }: MergeDraft): number {
  const first = before?.sizes[0]?.weight ?? 0;
  if (isLoneTarget(target)) return first;
  const [recovered] = slots.flatMap(({ size, line }) => {
    const impact = line?.article.weightImpact;
    return size?.weight && impact !== undefined ? bounded(size.weight - impact) : [];
  });
  return storedBaseOf(target)?.weight ?? recovered ?? first;
}

/** The grams of each size, and those to store with a base price. A new base weight moves them all. */
export function mergeWeights(draft: MergeDraft): { weights: number[]; baseWeight: number } {
  const { target, slots, whole, replaced } = draft;
  const hasBase = target.base !== undefined;
  const former = formerBaseWeight(draft);
  const base = (hasBase ? whole?.article.weight : undefined) ?? former;
  const weights = slots.map(({ size, line }) => {
    const { weight, weightImpact } = line?.article ?? {};
    if (weight !== undefined) return weight;
    if (weightImpact !== undefined) return bounded(base + weightImpact);
    if (size) return bounded(size.weight + base - former);
    return hasBase || replaced ? base : 0;
  });
  const isProductRow = slots.length === 1 && slots[0]?.line?.label === '';
  return { weights, baseWeight: (isProductRow ? weights[0] : undefined) ?? base };
}
