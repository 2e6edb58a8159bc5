import {
  feeColumnsOf,
  columnUseOf,
  type Heading,
  type StatementMapping,
} from '#domain/books/statement-columns.ts';
import {
  includesColumn,
  mayHoldMoney,
  mayHoldStatus,
  meaningOf,
} from '#domain/books/statement-headers.ts';
import {
  namesATotal,
  statusOf,
  statusUnder,
  type ParcelStatus,
} from '#domain/books/statement-words.ts';
import type { Millimes } from '#domain/shared/money.ts';
import { readAmount } from '#server/platform/sheets/cells.ts';
import type { Row } from '#server/platform/sheets/rows.ts';
import { filledCell, repeatsHeader, strayFigure } from './row-reader.ts';

/** Seven digits in a row make a phone or a parcel's number, and no sum of dinars. */
const LONG_NUMBER = /^\+?\d[\d ]{6,}$/;
const FIGURE = /^[-(]?\d+(?:[.,]\d+)?\s?[€$%]?\)?$/;
const BARE_NO = /^non?$/i;
const INSTRUCTION = /^ne pas\b/i;

function amountAt(row: Row, column: number | undefined): Millimes {
  const cell = filledCell(row, column);
  const read = cell && readAmount(cell);
  return read && 'value' in read ? read.value : 0;
}

const sizeAt = (row: Row, column: number | undefined): Millimes => Math.abs(amountAt(row, column));

/** One that is no clear amount counts too, such as `0,7515` or `3 %`. */
function holdsAFigure(row: Row, column: number): boolean {
  const text = filledCell(row, column)?.text ?? '';
  const isFigure = sizeAt(row, column) > 0 || (FIGURE.test(text) && /[1-9]/.test(text));
  return isFigure && !LONG_NUMBER.test(text);
}

function statusAt(row: Row, column: number | undefined): ParcelStatus | undefined {
  const text = filledCell(row, column)?.text;
  if (text === undefined || BARE_NO.test(text) || INSTRUCTION.test(text)) return undefined;
  return statusOf(text);
}

/** What the cells of a statement say of its columns, where a header is not enough. */
export class Survey {
  readonly #headed: readonly Heading[];
  readonly #rows: readonly Row[];

  constructor(headed: readonly Heading[], rows: readonly Row[]) {
    this.#headed = headed;
    this.#rows = rows.filter((row) => {
      const [first, second] = row.cells.values();
      return second && !namesATotal(first?.text ?? '') && !repeatsHeader(row, headed);
    });
  }

  textsUnder(column: number): string[] {
    return this.#rows.flatMap((row) => filledCell(row, column)?.text ?? []);
  }

  /** Whether one of these columns already counts this one, by their headers and in every row. */
  isCountedIn(columns: readonly number[], { index, header }: Heading): boolean {
    return this.#headed.some(
      (whole) =>
        columns.includes(whole.index) &&
        includesColumn(whole.header, header) &&
        this.#rows.every((row) => sizeAt(row, whole.index) >= sizeAt(row, index)),
    );
  }

  /** Whatever its header, a column of nothing but « Livré » and « Retour » gives the status. */
  holdsStatuses({ index, header }: Heading): boolean {
    const statuses = this.#statusesUnder(index);
    return (
      mayHoldStatus(header) &&
      statuses.includes('delivered') &&
      statuses.every((status) => status !== undefined)
    );
  }

  /** How a column that the mapping does not read could change the payment, if it could. */
  bearingOf(heading: Heading, mapping: StatementMapping): 'amounts' | 'statuses' | undefined {
    const use = columnUseOf(mapping, heading.index);
    if (use !== undefined && use !== 'dateColumn') return undefined;
    if (this.#addsAmounts(heading, mapping)) return 'amounts';
    return this.#contradictsStatus(heading, mapping) ? 'statuses' : undefined;
  }

  #statusesUnder(column: number): (ParcelStatus | undefined)[] {
    return this.#rows.filter((row) => filledCell(row, column)).map((row) => statusAt(row, column));
  }

  /** When each line's net follows from the columns that are read, no other amount is part of it. */
  #addsUp(mapping: StatementMapping): boolean {
    const { collectedColumn, withheldColumn, netColumn } = mapping;
    if (collectedColumn === undefined || netColumn === undefined) return false;
    const deductions = [...feeColumnsOf(mapping), withheldColumn];
    return this.#rows.every((row) => {
      const gross = deductions.reduce<Millimes>(
        (sum, column) => sum + sizeAt(row, column),
        amountAt(row, netColumn),
      );
      return gross === 0 || gross === amountAt(row, collectedColumn);
    });
  }

  #addsAmounts(heading: Heading, mapping: StatementMapping): boolean {
    const { index, header } = heading;
    const hasAmount = (row: Row): boolean =>
      holdsAFigure(row, index) && strayFigure(row, this.#headed) !== index;
    if (!mayHoldMoney(header) || !this.#rows.some(hasAmount)) return false;
    const { collectedColumn, netColumn } = mapping;
    const read = [...feeColumnsOf(mapping), collectedColumn ?? -1, netColumn ?? -1];
    const repeatsCollected = this.#rows.every(
      (row) => amountAt(row, index) === amountAt(row, collectedColumn),
    );
    return !repeatsCollected && !this.isCountedIn(read, heading) && !this.#addsUp(mapping);
  }

  /** Whether it may say that a parcel which the mapping takes as delivered was not. */
  #contradictsStatus({ index, header }: Heading, { statusColumn }: StatementMapping): boolean {
    if (!mayHoldStatus(header)) return false;
    const statuses = this.#statusesUnder(index);
    // One « pas de monnaie » among remarks is no status, but one « refusé » is.
    const isMostlyStatuses = statuses.filter(Boolean).length * 2 > statuses.length;
    const [question, meaning] = [statusOf(header), meaningOf(header)];
    const answersItsHeader = (text: string): boolean => {
      const answer = statusUnder(header, text);
      const isNo = answer === 'delivered' || /^0[.,]0+$/.test(text);
      if (meaning !== undefined && meaning !== 'dateColumn') return false;
      return question === 'returned' ? !isNo : question === 'delivered' && answer === 'pending';
    };
    const statusHeader = this.#headed.find((it) => it.index === statusColumn)?.header ?? '';
    return this.#rows.some((row) => {
      const cell = filledCell(row, index);
      const taken = statusUnder(statusHeader, filledCell(row, statusColumn)?.text ?? '');
      if (!cell || (taken ?? 'delivered') !== 'delivered') return false;
      const status = statusAt(row, index);
      const isPending = status === 'pending' && isMostlyStatuses;
      return status === 'returned' || isPending || answersItsHeader(cell.text);
    });
  }
}
