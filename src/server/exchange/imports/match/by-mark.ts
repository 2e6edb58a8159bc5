import { LONE_SIZE } from '#domain/catalogue/product.ts';
import { importMatchingMessages } from '#domain/messages/import-matching.ts';
import { importMergingMessages as text } from '#domain/messages/import-merging.ts';
import { nameAt } from '#server/catalogue/stock/rename-log.ts';
import { batchesOf } from '#server/platform/batches.ts';
import type { Db } from '#server/platform/db/tables.ts';
import type { Breathe } from '#server/platform/pace.ts';
import { readMark } from '../../exports/mark.ts';
import type { Listing } from '../listed.ts';
import type { KnownProduct } from '../plan.ts';
import { warning } from '../warning.ts';
import { firstRowOf, type Entry, type Target } from './model.ts';
import { isRowEdited, OwnerEdits, type MarkedLine } from './owner-edits.ts';
import { claim, setHome } from './placing.ts';
import type { RowReport } from './row-report.ts';
import { readSinceExport, SinceExport } from './since-export.ts';

const PRODUCTS_AT_ONCE = 500;

interface Surroundings {
  headers: Listing['headers'];
  report: RowReport;
  breathe: Breathe;
}

/** A product of our own export, and what it still is in the shop. */
interface Returning {
  entry: Entry;
  marked: MarkedLine[];
  target: Target;
  known: KnownProduct;
  /** At its export. */
  version: number;
}

const hasMark = ({ lines }: Entry): boolean =>
  lines.some(({ article }) => article.mark !== undefined);

function markedLinesOf({ lines }: Entry): MarkedLine[] {
  return lines.flatMap((line) => {
    const { mark } = line.article;
    return mark === undefined ? [] : { line, mark: readMark(mark) };
  });
}

/** A row whose size is gone brings nothing back. If it was edited, the owner must hear of it. */
function leaveOut(marked: MarkedLine, { headers, report }: Surroundings): void {
  const { line, mark } = marked;
  const said =
    mark.size === LONE_SIZE ? warning(text, 'loneSizeGone') : warning(text, 'sizeGone', mark.size);
  if (isRowEdited(marked, headers)) report.refuseLine(line, { field: 'size', ...said });
  else report.warn(line.article.row, { field: 'size', ...said });
  line.entry.lines = line.entry.lines.filter((other) => other !== line);
}

function leaveDeleted(entry: Entry, { headers, report }: Surroundings): void {
  const cause = warning(text, 'productDeleted');
  const marked = markedLinesOf(entry);
  const isEdited =
    marked.length < entry.lines.length || marked.some((one) => isRowEdited(one, headers));
  if (isEdited) report.refuseEntry(entry, cause);
  else report.warn(firstRowOf(entry), cause);
}

function settle(returning: Returning, since: SinceExport, around: Surroundings): void {
  const { entry, marked, target, known, version } = returning;
  const { report } = around;
  const edits = new OwnerEdits(known.product, version, since, around);
  edits.narrowProduct(entry, marked);
  entry.isCertain = true;
  setHome(entry, target);
  for (const one of marked.filter(({ line }) => !line.isRefused)) {
    const { line, mark } = one;
    const today = nameAt(since.renames, mark.size, mark.version);
    const at = known.product.sizes.findIndex(({ name }) => name === today);
    const slot = target.slots[at];
    if (!slot) leaveOut(one, around);
    else if (slot.line) {
      const message = importMatchingMessages.errors.articleRepeated(slot.line.article.row);
      report.refuseLine(line, { field: 'size', message });
    } else {
      edits.narrowSize(one, at);
      claim(slot, line);
    }
  }
  target.exported = { version, edits: edits.found };
}

/**
 * Gives each row of our own export the size that it was written from, whatever either is called by
 * now, and leaves in it only what the owner changed. It answers the entries that go on to be merged.
 */
export async function matchByMark(
  db: Db,
  entries: Entry[],
  targets: readonly Target[],
  around: Surroundings,
): Promise<Entry[]> {
  if (around.headers.mark === undefined) return entries;
  const byId = new Map(targets.map((target) => [target.known?.id, target]));
  const exported = entries.filter((entry) => !entry.isRefused && hasMark(entry));
  // With none of its products here, the file is another shop's, or is meant to fill this one again.
  if (!entries.some(({ listed }) => byId.has(listed.id))) return entries;

  const deleted = new Set<Entry>();
  for (const batch of batchesOf(exported, PRODUCTS_AT_ONCE)) {
    const returning = batch.flatMap((entry) => {
      const target = byId.get(entry.listed.id);
      if (!target?.known) {
        deleted.add(entry);
        leaveDeleted(entry, around);
        return [];
      }
      const marked = markedLinesOf(entry);
      const version = Math.min(...marked.map(({ mark }) => mark.version));
      // A shop restored from a backup older than the export has yet to learn what the file holds.
      if (version > target.known.version) return [];
      return { entry, marked, target, known: target.known, version };
    });
    const moved = returning.flatMap(({ known, version }) =>
      version < known.version ? { key: known.key, version } : [],
    );
    const since = await readSinceExport(db, moved);
    for (const one of returning) {
      settle(one, since.get(one.known.key) ?? new SinceExport(), around);
      await around.breathe();
    }
  }
  return entries.filter((entry) => !deleted.has(entry));
}
