import { LONE_SIZE } from '#domain/catalogue/product.ts';
import { importMergingMessages as messages } from '#domain/messages/import-merging.ts';
import type { Row } from '#server/platform/sheets/rows.ts';
import { isSoundMark, readMark } from '../../exports/mark.ts';
import {
  PERCENT_PRINT,
  printOf,
  REPEATED_CELLS,
  SALE_PRICE_PRINT,
  figureOf,
} from '../../exports/prints.ts';
import type { Family, Line } from './line.ts';
import type { Sheet } from './sheet.ts';
import { readMoney } from './values.ts';

// What the marks of our own export settle within the file. Matching compares them with the shop.

/** Of a percent and a sale price on one row, the one that was exported gives way to the one typed. */
export function withoutOldSale(sheet: Sheet, row: Row): Row {
  const [percent, price] = [sheet.cell(row, 'salePercent'), sheet.cell(row, 'salePrice')];
  const text = sheet.cell(row, 'mark')?.text;
  if (!percent || !price || text === undefined || !isSoundMark(text)) return row;
  const { sale } = readMark(text).prints;
  const paid = readMoney(price);
  const isOldPrice =
    sale.startsWith(SALE_PRICE_PRINT) && 'value' in paid && paid.value === figureOf(sale.slice(1));
  if (!isOldPrice && !sale.startsWith(PERCENT_PRINT)) return row;
  const old = isOldPrice ? price : percent;
  return { ...row, cells: new Map([...row.cells].filter(([, cell]) => cell !== old)) };
}

/** Gives a line its mark, which stands in for an identifier or a size whose column is not read. */
export function attachMark(sheet: Sheet, row: Row, line: Line): void {
  const text = sheet.cell(row, 'mark')?.text;
  // A row that was copied to make a new product has lost its identifier.
  if (text === undefined || (sheet.has('id') && line.id === undefined)) return;
  const mark = isSoundMark(text) ? readMark(text) : undefined;
  if (!mark || mark.id !== (line.id ?? mark.id)) {
    sheet.refuse(row.number, sheet.header('mark'), mark ? messages.strayMark : messages.brokenMark);
    line.fault ??= 'article';
    return;
  }
  line.id = mark.id;
  line.article.mark = text;
  if (!sheet.has('size') && mark.size !== LONE_SIZE) line.article.size = mark.size;
}

/** A row that was copied and given another size is a new size. Alone, it would rename the first. */
function unmarkCopies(lines: readonly Line[], parentRows: Map<number, number>): void {
  const originals = new Map<string, Line>();
  for (const line of lines) {
    const { mark, size = LONE_SIZE } = line.article;
    if (mark !== undefined && (!originals.has(mark) || size === readMark(mark).size))
      originals.set(mark, line);
  }
  for (const { row, article } of lines) {
    const original = originals.get(article.mark ?? '');
    if (!original || original.article.size === article.size) continue;
    delete article.mark;
    parentRows.set(row, original.row);
  }
}

/** A name, a status or categories need to be changed on only one of the rows that repeat them. */
function yieldToEdits(lines: readonly Line[]): void {
  for (const name of REPEATED_CELLS) {
    const given = lines.filter(({ product, fault }) => !fault && product[name] !== undefined);
    if (new Set(given.map(({ product }) => String(product[name]))).size < 2) continue;
    const exported = lines.map(({ article: { mark } }) => mark && readMark(mark).prints[name]);
    const old = given.filter(({ product }) => exported.includes(printOf(product, name)));
    if (old.length < given.length) for (const { product } of old) product[name] = undefined;
  }
}

export function reconcileMarks({ lines }: Family, parentRows: Map<number, number>): void {
  if (lines.length < 2) return;
  unmarkCopies(lines, parentRows);
  yieldToEdits(lines);
}
