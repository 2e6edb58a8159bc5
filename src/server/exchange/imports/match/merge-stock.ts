import type { Stock } from '#domain/catalogue/product-input.ts';
import { LONE_SIZE } from '#domain/catalogue/product.ts';
import { countsOf } from '#domain/catalogue/size-pairs.ts';
import { importMatchingMessages as text } from '#domain/messages/import-matching.ts';
import { totalStockOf } from '#domain/stock/movements.ts';
import { warning } from '../warning.ts';
import type { MergeDraft } from './merge-draft.ts';
import { firstRowOf, shownNameOf } from './model.ts';
import { sizeNeeded } from './placing.ts';

function raisedToZero(
  stock: number | undefined,
  row: number,
  draft: MergeDraft,
): number | undefined {
  if (stock === undefined || stock >= 0) return stock;
  draft.warn(row, { field: 'stock', ...warning(text.warnings, 'stockNegative', stock) });
  return 0;
}

/** A size that the file gives no stock keeps its own, or starts at 0. */
function countsBySize(given: readonly (number | undefined)[], draft: MergeDraft): number[] {
  const { slots, before } = draft;
  const kept = (before && countsOf(before)) ?? [];
  const counts = slots.map(({ size }, at) => given[at] ?? (size && kept[at]));
  const lacking = slots[counts.indexOf(undefined)]?.line;
  if (lacking)
    draft.warn(lacking.article.row, { field: 'stock', ...warning(text.warnings, 'stockMissing') });
  return counts.map((count) => count ?? 0);
}

/** One stock cannot be split on the word of some of its sizes. */
function keepShared(
  stock: number,
  given: readonly (number | undefined)[],
  draft: MergeDraft,
): number {
  const said = warning(text.warnings, 'stockShared', shownNameOf(draft.target));
  draft.slots.forEach(({ line }, at) => {
    if (line && (given[at] ?? stock) !== stock)
      draft.warn(line.article.row, { field: 'stock', ...said });
  });
  return stock;
}

function listedSharedStock(draft: MergeDraft): number | undefined {
  const entry = draft.entries.find(({ listed }) => listed.sharedStock !== undefined);
  return entry && raisedToZero(entry.listed.sharedStock, firstRowOf(entry), draft);
}

function stockOfSizes(draft: MergeDraft): Stock {
  const { slots, before, replaced } = draft;
  const given = slots.map(
    ({ line }) => line && raisedToZero(line.article.stock, line.article.row, draft),
  );
  const isComplete = given.length > 0 && !given.includes(undefined);
  const shared = isComplete ? undefined : listedSharedStock(draft);
  if (shared !== undefined) return keepShared(shared, given, draft);
  if (before && !isComplete) {
    const isSilent = given.every((stock) => stock === undefined);
    if (!countsOf(before) || (replaced && isSilent))
      return keepShared(totalStockOf(before.stock), given, draft);
  }
  const counts = countsBySize(given, draft);
  const wasShared = before ? typeof before.stock === 'number' : slots[0]?.label === LONE_SIZE;
  return counts.length <= 1 && !replaced && (wasShared || counts.length === 0)
    ? totalStockOf(counts)
    : counts;
}

export function mergeStock(draft: MergeDraft): Stock {
  const { whole, context } = draft;
  const stock = stockOfSizes(draft);
  // PrestaShop's figure for a product only sums its combinations'.
  if (!whole || context.source === 'prestashop') return stock;
  const total = raisedToZero(whole.article.stock, whole.article.row, draft);
  if (total === undefined || total === totalStockOf(stock)) return stock;
  if (typeof stock === 'number') return total;
  if (stock.length === 1) return [total];
  draft.refuseLine(whole, sizeNeeded(draft.target));
  return stock;
}
