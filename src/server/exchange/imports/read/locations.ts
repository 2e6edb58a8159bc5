import { platformMessages as messages } from '#domain/messages/import-platforms.ts';
import { readingMessages } from '#domain/messages/import-reading.ts';
import { fold } from '#domain/shared/text.ts';
import { MAX_STOCK } from '#domain/shared/typed-numbers.ts';
import type { Breathe } from '#server/platform/pace.ts';
import type { Line } from './line.ts';
import type { Sheet } from './sheet.ts';

/** Rows that differ by more than their location and their stock are not added up. */
function identityOf({ foreignId, product, article }: Line): string {
  return JSON.stringify([foreignId, product.name, { ...article, row: 0, stock: 0 }]);
}

const isCounted = ({ fault, article }: Line): boolean => !fault && article.stock !== undefined;

const totalOf = (lines: readonly Line[]): number =>
  lines.reduce((sum, { article }) => sum + (article.stock ?? 0), 0);

/** A sum that lacks one of its terms would be a wrong stock. */
function faultInSum(lines: readonly Line[]): string | undefined {
  const uncounted = lines.find((line) => !isCounted(line));
  if (uncounted && lines.some((line) => line.fault !== undefined || isCounted(line)))
    return messages.locationUnknown(uncounted.row);
  const total = totalOf(lines);
  return total > MAX_STOCK ? readingMessages.cell.countTooHigh(String(total)) : undefined;
}

function refuseAll(sheet: Sheet, lines: readonly Line[], cause: string): void {
  for (const line of lines.filter(({ fault }) => !fault)) {
    sheet.refuse(line.row, sheet.header('stock'), cause);
    line.fault = 'article';
  }
}

/** An inventory has a row for each article in each location. The first takes the stock of them all. */
export async function addUpLocations(
  sheet: Sheet,
  lines: readonly Line[],
  breathe: Breathe,
): Promise<Line[]> {
  const byArticle = new Map<string, Map<string, Line>>();
  for (const line of lines) {
    await breathe();
    if (line.location === undefined) continue;
    const [identity, location] = [identityOf(line), fold(line.location)];
    const byLocation = byArticle.get(identity) ?? new Map<string, Line>();
    if (!byLocation.has(location)) byLocation.set(location, line);
    byArticle.set(identity, byLocation);
  }
  const absorbed = new Set<Line>();
  for (const byLocation of byArticle.values()) {
    await breathe();
    const group = [...byLocation.values()];
    const [first, ...others] = group;
    if (!first || others.length === 0) continue;
    const cause = faultInSum(group);
    if (cause !== undefined) {
      refuseAll(sheet, group, cause);
      continue;
    }
    for (const line of others) absorbed.add(line);
    first.article.otherRows = others.map(({ row }) => row);
    if (!isCounted(first)) continue;
    first.article.stock = totalOf(group);
    if (sheet.isFirstMention('locations')) sheet.remarks.notes.push(messages.locationsAdded);
  }
  return lines.filter((line) => !absorbed.has(line));
}
