import { importMatchingMessages as text } from '#domain/messages/import-matching.ts';
import { fold } from '#domain/shared/text.ts';
import { warning } from '../warning.ts';
import type { Fit, Matching } from './matching.ts';
import {
  firstRowOf,
  isOpen,
  shownNameOf,
  targetOf,
  type Entry,
  type Line,
  type Slot,
  type Target,
} from './model.ts';
import { placeLines, setHome } from './placing.ts';
import { Pool } from './pool.ts';
import type { Cause, RowReport } from './row-report.ts';

const CANDIDATES_NAMED = 4;
const ONE_SHORT_LINE = /^.{1,100}$/;

function ambiguity({ field, value, targets, hasMore }: Fit): Cause {
  const names = targets
    .slice(0, CANDIDATES_NAMED)
    .map((target) => text.candidate(shownNameOf(target), target.slots[0]?.size?.sku ?? ''));
  const message = text.errors.ambiguous(value, names, hasMore || targets.length > names.length);
  return { field, message };
}

function unknown({ article, entry, label }: Line, holder: Line | undefined): Cause {
  const { sku, barcode } = article;
  if (label !== '' && entry.aliases.length > 0)
    return { field: 'parent', message: text.errors.unknownParent };
  if (sku) return { field: 'sku', message: text.errors.unknownSku(sku) };
  if (holder) return { field: 'barcode', message: text.errors.articleRepeated(holder.article.row) };
  if (barcode) return { field: 'barcode', message: text.errors.unknownBarcode(barcode) };
  return { field: 'name', message: text.errors.nameMissing };
}

/** An English price list has no other name for an article. A product that the shop has keeps its own. */
function nameAfterDescription(entry: Entry, report: RowReport): void {
  const { description = '', articles } = entry.listed;
  const isOneArticle = articles.length === 1 && articles[0]?.price !== undefined;
  if (!isOneArticle || entry.aliases.length > 0 || !ONE_SHORT_LINE.test(description)) return;
  entry.listed = { ...entry.listed, name: description };
  entry.name = fold(description);
  report.warn(firstRowOf(entry), {
    field: 'description',
    ...warning(text.warnings, 'namedAfterDescription'),
  });
}

const withoutZeros = (sku: string): string => sku.replace(/^0+(?=\d+$)/, '');

/** A spreadsheet that opens a CSV file drops the zeros of `007`, which makes it another reference. */
function warnOfLostZeros({ lines, name }: Entry, padded: Pool<Slot>, report: RowReport): void {
  for (const { sku, article } of lines.filter(isOpen)) {
    const twin = padded.look(sku).items.find(({ target }) => target.name === name);
    if (twin)
      report.warn(article.row, { field: 'sku', ...warning(text.warnings, 'lostZeros', twin.sku) });
  }
}

/** The products to create, for the entries that match none. One that is in doubt or has no name is refused. */
export async function admitNewcomers(
  matching: Matching,
  hasNameColumn: boolean,
): Promise<Target[]> {
  const { report, breathe } = matching;
  const created: Target[] = [];
  const padded = await Pool.of(
    matching.slots.filter(({ sku }) => sku.startsWith('0')),
    ({ sku }) => [withoutZeros(sku)],
    breathe,
  );
  let byBarcode: Pool<Slot> | undefined;
  for (const entry of matching.homeless()) {
    await breathe();
    const doubt = matching.doubts.get(entry);
    if (!hasNameColumn && !doubt) nameAfterDescription(entry, report);
    const { id, active } = entry.listed;
    const isBlankDraft = id !== undefined && active === false;
    if (doubt) report.refuseEntry(entry, ambiguity(doubt));
    else if (entry.name !== '' || isBlankDraft) {
      warnOfLostZeros(entry, padded, report);
      const target = targetOf(entry.name);
      setHome(entry, target);
      placeLines(entry, target, matching);
      created.push(target);
    } else {
      byBarcode ??= await Pool.of(matching.slots, ({ barcode }) => [barcode], breathe);
      for (const line of entry.lines.filter(isOpen))
        report.refuseLine(line, unknown(line, byBarcode.look(line.barcode).items[0]?.line));
      report.refuseEntry(entry, { field: 'name', message: text.errors.nameMissing });
    }
  }
  return created;
}
