import { readingMessages } from '#domain/messages/import-reading.ts';
import { wordsOf } from '#domain/text.ts';
import type { Row } from '../../sheets/rows.ts';
import type { Sheet } from './sheet.ts';

const messages = readingMessages.row;

const MAY_BE_TOTAL = /^(?:sous.|sub.?|grand.)?tota(?:l|ux)\b|^somme\b/i;
const TOTAL_WORDS = new Set(
  'sous sub subtotal grand total totaux somme general ttc ht du de des stock articles produits'.split(
    ' ',
  ),
);

const squeezed = (text: string): string => text.replace(/\s+/g, '').toLowerCase();

/** A printed list repeats its header on each page. */
export function headerRepeats({ file }: Sheet): (row: Row) => boolean {
  const headers = new Map(file.table.columns.map(({ index, header }) => [index, squeezed(header)]));
  return ({ cells }) => {
    for (const [index, { text }] of cells) if (squeezed(text) !== headers.get(index)) return false;
    return cells.size >= Math.min(2, headers.size);
  };
}

/** `Total Care` with a price or a code is a product. */
export function isTotal(sheet: Sheet, row: Row): boolean {
  if (sheet.source === 'animalerie' && sheet.cell(row, 'id')?.text.length === 24) return false;
  const label = [...row.cells.values()].find(({ text }) => /\p{L}/u.test(text));
  if (!label || !MAY_BE_TOTAL.test(label.text)) return false;
  const codes = (['sku', 'barcode', 'foreignId'] as const).map((field) => sheet.cell(row, field));
  if (codes.some((cell) => cell && cell !== label)) return false;
  if (wordsOf(label.text).every((word) => TOTAL_WORDS.has(word) || /^\d+$/.test(word))) return true;
  if (codes.includes(label)) return /\s/.test(label.text) && !sheet.cell(row, 'name');
  return /^s/i.test(label.text) || (sheet.has('price') && !sheet.cell(row, 'price'));
}

/**
 * In a text file, a separator inside an unquoted value shifts the cells after it. The check refuses a
 * row whose last cells fall beyond the header, and says whether it did.
 */
export function shiftCheck(sheet: Sheet): (row: Row) => boolean {
  const { table, head } = sheet.file;
  const { width: headerWidth = Infinity, separator } = table;
  const usualWidth =
    head.map(({ width = 0 }) => width).sort((a, b) => a - b)[(head.length - 1) >> 1] ?? 0;
  // A last column may lack its header, unless decimal commas could be what widens every row.
  const widest = separator === ',' ? headerWidth : Math.max(headerWidth, usualWidth);
  const [price] = sheet.columns('price');
  return ({ number, cells, width = 0 }) => {
    if (width <= widest) return false;
    if ([...cells.keys()].some((index) => index >= widest && !sheet.isMapped(index))) {
      sheet.refuse(number, '', messages.overflows(width, headerWidth));
      return true;
    }
    if (separator !== ',' || !price || width <= usualWidth) return false;
    const [dinars = '', next = ''] = [0, 1].map((step) => cells.get(price.index + step)?.text);
    if (/^\d+$/.test(dinars) && /^\d{1,3}$/.test(next))
      sheet.warn(number, price.header, messages.mayBeSplit(dinars, next));
    return false;
  };
}
