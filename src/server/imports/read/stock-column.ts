import { readingMessages } from '#domain/messages/import-reading.ts';
import type { Cell } from '../../sheets/rows.ts';
import type { Sheet } from './sheet.ts';
import { readCount, THOUSANDS_OR_DECIMALS, type Outcome } from './values.ts';

const ZERO_DECIMALS = /[.,]000$/;
/** A column of three stocks that are all round thousands is less likely than one with decimals. */
const FEWEST_ALIKE = 3;

/**
 * `12,000` is twelve to an accounting program, and `1,200` a thousand and more to an English
 * spreadsheet. The column's other numbers tell which wrote it; failing them, the row is refused.
 */
export function stockReader(sheet: Sheet): (cell: Cell) => Outcome<number> {
  const texts = sheet.file.head
    .flatMap((row) => sheet.cell(row, 'stock')?.text ?? [])
    .filter((text) => /^-?\d[\d\s.,]*$/.test(text));
  const unclear = texts.filter((text) => THOUSANDS_OR_DECIMALS.test(text.replace('-', '')));
  const hasDecimals =
    texts.every((text) => /[.,]\d{3}$/.test(text)) &&
    (unclear.length < texts.length ||
      texts.filter((text) => ZERO_DECIMALS.test(text)).length >= FEWEST_ALIKE);
  const whole = texts.filter((text) => /^-?\d{1,3}$/.test(text));
  const hasThousands = whole.length > 0 && whole.length + unclear.length === texts.length;

  return (cell) => {
    const { kind, text } = cell;
    if (kind !== 'text' || !THOUSANDS_OR_DECIMALS.test(text.replace(/^-/, '')))
      return readCount(cell);
    const isRound = ZERO_DECIMALS.test(text);
    if (!(isRound ? hasDecimals : hasThousands)) return readCount(cell);
    const value = Number(text.replace(isRound ? ZERO_DECIMALS : /[.,]/, ''));
    // Decimals are the whole column's, so they are mentioned once.
    if (isRound && !sheet.isFirstMention('stock decimals')) return { value };
    return { value, caution: readingMessages.cell.countTaken(text, value) };
  };
}
