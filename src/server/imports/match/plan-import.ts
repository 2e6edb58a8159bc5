import { isDeepStrictEqual } from 'node:util';
import { importMatchingMessages as text } from '#domain/messages/import-matching.ts';
import { readRevision } from '../../db/revision.ts';
import { inSnapshot } from '../../db/snapshot.ts';
import type { Db } from '../../db/tables.ts';
import { pacer } from '../../pace.ts';
import { readSettings } from '../../settings/store.ts';
import type { Listing } from '../listed.ts';
import type { Change, Plan, Watch } from '../plan.ts';
import { byFirstRow } from '../row-order.ts';
import { matchByLikeness } from './by-likeness.ts';
import { matchByReference } from './by-reference.ts';
import { readCandidates } from './candidates.ts';
import { CategorySorter } from './categories.ts';
import { changeOf, picturesOf } from './change.ts';
import { Matching } from './matching.ts';
import type { Context } from './merge-draft.ts';
import { merge } from './merge.ts';
import type { Entry } from './model.ts';
import { admitNewcomers } from './newcomers.ts';
import { RoundedPrices, SharedBarcodes, taxNotes } from './notices.ts';
import { entriesOf } from './repeats.ts';
import { RowReport } from './row-report.ts';
import { SoldSince } from './sold-since.ts';

const PRODUCTS_PER_PROGRESS = 500;

/** A parent's row, or a picture's, falls with the last of the product's sizes. */
function refuseDependents({ isAccepted, lines, listed }: Entry, report: RowReport): void {
  const refused = isAccepted ? undefined : lines.find(({ isRefused }) => isRefused);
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
  const entries = await entriesOf(listing.products, report, breathe);
  const { revision, settings, targets } = await inSnapshot(db, async (snapshot) => ({
    revision: await readRevision(snapshot, 'listing'),
    settings: await readSettings(snapshot),
    targets: await readCandidates(snapshot, entries, breathe),
  }));

  const matching = await Matching.of({ source, entries, targets, report, breathe });
  await matchByReference(matching);
  await matchByLikeness(matching);
  const all = [...targets, ...(await admitNewcomers(matching, headers.name !== undefined))];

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
  const rounded = new RoundedPrices();
  const soldSince = new SoldSince();
  const total = all.filter(({ isListed }) => isListed).length;
  let done = 0;
  for (const target of all) {
    await breathe();
    const merged = target.isListed ? merge(target, context) : undefined;
    if (target.isListed && (++done % PRODUCTS_PER_PROGRESS === 0 || done === total))
      onProgress?.({ step: 'comparing', done, total });
    if (!merged) {
      barcodes.addKept(target);
      continue;
    }
    barcodes.add(merged);
    rounded.add(merged);
    soldSince.add(merged);
    const change = changeOf(merged);
    const before = target.known?.product;
    const isUnchanged = before !== undefined && isDeepStrictEqual(before, change.after);
    if (isUnchanged) change.after = before;
    (isUnchanged ? unchanged : changes).push(change);
    const listed = picturesOf(merged);
    if (listed.length > 0) pictures.set(change, listed);
  }
  await barcodes.warn(report, breathe);
  await soldSince.warn(db, report, breathe);
  for (const entry of entries) refuseDependents(entry, report);

  return {
    ...report.remarks([...taxNotes(listing, settings), ...rounded.notes()]),
    revision,
    changes: changes.sort(byFirstRow),
    unchanged: unchanged.sort(byFirstRow),
    pictures,
  };
}
