import { isDeepStrictEqual } from 'node:util';
import { importMatchingMessages as text } from '#domain/messages/import-matching.ts';
import { drain } from '#server/platform/batches.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { pacer } from '#server/platform/pace.ts';
import type { Listing } from '../listed.ts';
import type { Change, Plan, Watch } from '../plan.ts';
import { byFirstRow } from '../row-order.ts';
import { CategorySorter } from './categories.ts';
import { changeOf, picturesOf } from './change.ts';
import { matchAll } from './match-all.ts';
import type { Context } from './merge-draft.ts';
import { merge } from './merge.ts';
import type { Entry } from './model.ts';
import { SharedBarcodes, taxNotes } from './notices.ts';
import { RowReport } from './row-report.ts';

const PRODUCTS_PER_PROGRESS = 500;

/** A parent's row, or a picture's, falls with the last of the product's sizes. */
function refuseDependents({ lines, listed }: Entry, report: RowReport): void {
  const refused = lines.find(({ isRefused }) => isRefused);
  if (!refused) return;
  const message = text.errors.dependent(refused.article.row);
  for (const row of listed.rows) report.refuseRow(row, { message });
}

/** What importing a listing would do to the catalogue as it is now. Nothing is written. */
export async function planImport(
  db: Db,
  listing: Listing,
  { onProgress, signal }: Watch = {},
): Promise<Plan> {
  const { source, headers } = listing;
  const breathe = pacer(signal);
  const report = new RowReport(listing);
  onProgress?.({ step: 'comparing', done: 0 });
  const matched = await matchAll(db, listing, report, breathe);
  const { revision, settings, targets, entries: unaccepted } = matched;

  const context: Context = {
    source,
    report,
    hasPriceColumn: headers.price !== undefined,
    decimals: settings.priceDecimals,
    categories: new CategorySorter(settings.categories),
  };
  const changes: Change[] = [];
  const unchanged: Change[] = [];
  const pictures: Plan['pictures'] = new Map();
  const barcodes = new SharedBarcodes();
  const total = targets.filter(({ isListed }) => isListed).length;
  let done = 0;
  for (const target of drain(targets)) {
    await breathe();
    const merged = target.isListed ? merge(target, context) : undefined;
    if (target.isListed && (++done % PRODUCTS_PER_PROGRESS === 0 || done === total))
      onProgress?.({ step: 'comparing', done, total });
    if (!merged) {
      barcodes.addKept(target);
      continue;
    }
    for (const entry of merged.draft.entries) unaccepted.delete(entry);
    barcodes.add(merged);
    const change = changeOf(merged);
    const before = target.known?.product;
    const isUnchanged = before !== undefined && isDeepStrictEqual(before, change.after);
    if (isUnchanged) change.after = before;
    (isUnchanged ? unchanged : changes).push(change);
    const listed = picturesOf(merged);
    if (listed.length > 0) pictures.set(change, listed);
  }
  await barcodes.warn(report, breathe);
  for (const entry of unaccepted) refuseDependents(entry, report);

  return {
    ...report.remarks(taxNotes(listing, settings)),
    revision,
    changes: changes.sort(byFirstRow),
    unchanged: unchanged.sort(byFirstRow),
    pictures,
  };
}
