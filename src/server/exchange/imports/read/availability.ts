import type { Cell, Row } from '#server/platform/sheets/rows.ts';
import type { Family } from './line.ts';
import type { Sheet } from './sheet.ts';
import { readFlag, type Outcome } from './values.ts';

const ON_THE_SHELF = /^(?:in ?stock|en stock)$/i;
/** What may be ordered ahead is not on the shelf either. */
const NONE_LEFT =
  /^(?:out ?of ?stock|(?:on ?)?backorder|(?:en )?rupture(?: de stock)?|[ée]puis[ée]e?)$/i;

function readAvailability(cell: Cell): Outcome<boolean> {
  if (NONE_LEFT.test(cell.text)) return { value: false };
  return ON_THE_SHELF.test(cell.text) ? { value: true } : readFlag(cell);
}

/** Whether a row with no stock says that none is left. "In stock" tells nothing of the quantity. */
export function readSoldOut(sheet: Sheet, row: Row): boolean {
  if (sheet.cell(row, 'stock')) return false;
  return (
    sheet.read(row, 'inStock', readAvailability) === false ||
    sheet.read(row, 'soldOut', readFlag) === true
  );
}

/** Sizes that draw on their parent's stock only echo it, and a parent only echoes its sizes. */
export function emptySoldOut({ parent, lines }: Family): void {
  if (parent?.article.stock !== undefined) return;
  for (const { isSoldOut, article } of lines) if (isSoldOut) article.stock ??= 0;
}
