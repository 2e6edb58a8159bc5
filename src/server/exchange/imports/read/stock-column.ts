import { importQuestionMessages } from '#domain/messages/import-questions.ts';
import { readingMessages } from '#domain/messages/import-reading.ts';
import { MAX_STOCK } from '#domain/shared/typed-numbers.ts';
import type { Cell, Row } from '#server/platform/sheets/rows.ts';
import type { MappedColumn, Sheet } from './sheet.ts';
import { flagOf, readCount, THOUSANDS_OR_DECIMALS, type Outcome } from './values.ts';

type Counter = (row: Row) => number | undefined;

const ZERO_DECIMALS = /[.,]000$/;

const isUnclear = (text: string): boolean => THOUSANDS_OR_DECIMALS.test(text.replace(/^-/, ''));

/**
 * `12,000` is twelve to an accounting program, and `1,200` a thousand and more to an English
 * spreadsheet. A `0,000` in the column tells which wrote it. Failing that, the owner does.
 */
function counterOf(sheet: Sheet, column: MappedColumn): Counter {
  const texts = sheet.file.head
    .flatMap((row) => sheet.cellAt(row, column)?.text ?? [])
    .filter((text) => /^-?\d[\d\s.,]*$/.test(text));
  const hasDecimals = texts.every((text) => /[.,]\d{3}$/.test(text)) && !texts.every(isUnclear);
  // Where the column is not all written one way, the cell is the one to mend.
  const isUniform =
    texts.length > 1 &&
    (texts.every(isUnclear) ||
      texts.every(
        (text) => /^-?\d{1,3}$/.test(text) || (isUnclear(text) && !ZERO_DECIMALS.test(text)),
      ));

  function read({ number: row }: Row, cell: Cell): Outcome<number> {
    const { kind, text } = cell;
    if (kind !== 'text' || !isUnclear(text)) return readCount(cell);
    if (isUniform) {
      const doubt = importQuestionMessages.doubts.stock(text);
      sheet.questions.ask('stocks', { row, column: column.header, doubt });
    }
    const separates = sheet.questions.answers.stocks ?? (hasDecimals ? 'decimals' : undefined);
    if (separates === undefined) return readCount(cell);
    if (separates === 'thousands') return { value: Number(text.replace(/[.,]/, '')) };
    return ZERO_DECIMALS.test(text)
      ? { value: parseInt(text) }
      : { cause: readingMessages.cell.notACount(text) };
  }

  return (row) => sheet.readColumn(row, column, (cell) => read(row, cell));
}

/** Its own column, or else the sum of a column for each location. */
function totalCounter(sheet: Sheet): Counter {
  const columns = sheet.columns(sheet.has('stock') ? 'stock' : 'locationStock');
  const counters = columns.map((column) => counterOf(sheet, column));
  return (row) => {
    const counts = counters.map((count) => count(row)).filter((count) => count !== undefined);
    const total = counts.reduce((sum, count) => sum + count, 0);
    if (total <= MAX_STOCK) return counts.length > 0 ? total : undefined;
    const cause = readingMessages.cell.countTooHigh(String(total));
    sheet.refuse(row.number, sheet.header('locationStock'), cause);
    return undefined;
  };
}

/** Shopify names who tracks a stock, and leaves the cell blank when nobody does. */
function isTracked(sheet: Sheet, row: Row): boolean {
  if (!sheet.has('tracked')) return true;
  const cell = sheet.cell(row, 'tracked');
  return cell ? flagOf(cell.text) !== false : sheet.source !== 'shopify';
}

/** The figure beside a stock that is not tracked is no count. */
export function stockReader(sheet: Sheet): Counter {
  const count = totalCounter(sheet);
  return (row) => (isTracked(sheet, row) ? count(row) : undefined);
}
