import { readingMessages } from '#domain/messages/import-reading.ts';
import { wordsOf } from '#domain/shared/text.ts';
import type { Cell, Row } from '#server/platform/sheets/rows.ts';
import type { Sheet } from './sheet.ts';

const messages = readingMessages.row;

const MAY_BE_TOTAL = /^(?:sous.|sub.?|grand.)?tota(?:l|ux)\b|^somme$/i;
const TOTAL_WORDS = new Set(
  'sous sub subtotal grand total totaux somme general ttc ht du de des stock articles produits'.split(
    ' ',
  ),
);

const PRODUCT_MARKS = ['id', 'foreignId', 'sku', 'barcode', 'size'] as const;
const FEWEST_UNSPLIT = 4;

const squeezed = (text: string): string => text.replace(/\s+/g, '').toLowerCase();

/** A printed list repeats its header on each page. */
export function headerRepeats({ file }: Sheet): (row: Row) => boolean {
  const headers = new Map(file.table.columns.map(({ index, header }) => [index, squeezed(header)]));
  return ({ cells }) => {
    for (const [index, { text }] of cells) if (squeezed(text) !== headers.get(index)) return false;
    return cells.size >= Math.min(2, headers.size);
  };
}

function firstWords({ cells }: Row): Cell | undefined {
  for (const cell of cells.values()) if (/\p{L}/u.test(cell.text)) return cell;
  return undefined;
}

/** `Total Care` is a product when it has a price, and so is anything with a size or a code. */
export function isTotal(sheet: Sheet, row: Row): boolean {
  const label = firstWords(row);
  if (!label || !MAY_BE_TOTAL.test(label.text)) return false;
  const marks = PRODUCT_MARKS.map((field) => sheet.cell(row, field));
  if (marks.some((cell) => cell && cell !== label)) return false;
  if (wordsOf(label.text).every((word) => TOTAL_WORDS.has(word))) return true;
  if (marks.includes(label)) return /\s/.test(label.text) && !sheet.cell(row, 'name');
  const isSubtotalOrCount = /^s|\d (?:articles|produits)$/i.test(label.text);
  return isSubtotalOrCount || (sheet.has('price') && !sheet.cell(row, 'price'));
}

/** A spreadsheet that expects another separator puts a whole line in one cell, and saves it so. */
export function isUnsplit({ file: { table } }: Sheet, { cells }: Row): boolean {
  if (cells.size > 1 || table.separator === undefined) return false;
  const [cell] = cells.values();
  const fields = cell?.text.split(table.separator, table.columns.length).length ?? 0;
  return fields >= Math.max(FEWEST_UNSPLIT, table.columns.length / 2);
}

/** The cell and the next, if they could be one amount cut at its decimal comma. */
function splitAmount({ cells }: Row, index: number): [string, string] | undefined {
  const [dinars = '', next = ''] = [0, 1].map((step) => cells.get(index + step)?.text);
  return /^\d+$/.test(dinars) && /^\d{1,3}$/.test(next) ? [dinars, next] : undefined;
}

/**
 * In a text file, a separator inside an unquoted value shifts the cells after it. The check refuses a
 * row whose last cells fall beyond the header, or whose price seems cut in two, and says whether it did.
 */
export function shiftCheck(sheet: Sheet): (row: Row) => boolean {
  const { table, head } = sheet.file;
  const { width: headerWidth = Infinity, separator } = table;
  const usualWidth =
    head.map(({ width = 0 }) => width).sort((a, b) => a - b)[(head.length - 1) >> 1] ?? 0;
  // A last column may lack its header, unless decimal commas could be what widens every row.
  const widest = separator === ',' ? headerWidth : Math.max(headerWidth, usualWidth);
  const [price] = separator === ',' ? sheet.columns('price') : [];
  // One wide row whose price is not split shows that the file ends its rows with a comma.
  const endsWithComma =
    price !== undefined &&
    head.some((row) => (row.width ?? 0) > widest && !splitAmount(row, price.index));
  return (row) => {
    const { number, cells, width = 0 } = row;
    if (width <= widest) return false;
    if ([...cells.keys()].some((index) => index >= widest && !sheet.isMapped(index))) {
      sheet.refuse(number, '', messages.overflows(width, headerWidth));
      return true;
    }
    const halves = price && splitAmount(row, price.index);
    if (!halves) return false;
    if (width <= usualWidth && endsWithComma) return false;
    sheet.refuse(number, price.header, messages.split(...halves));
    return true;
  };
}
