import { sheetMessages } from '#domain/messages/sheets.ts';
import type { Millimes } from '#domain/shared/money.ts';
import { toLatinDigits } from '#domain/shared/text.ts';
import { parseAmount } from '#domain/shared/typed-numbers.ts';
import type { Cell } from './rows.ts';

/** The cause is French, and follows the cell's row and column in a message. */
export type Read<Value> = { value: Value } | { cause: string };

const messages = sheetMessages.cell;

const NEGATIVE = /^[-−–](.+)$|^\((.+)\)$|^(.+)-$/;
const POWER_OF_TEN = /^\d(?:[.,]\d+e\+?|e\+)\d+$/i;
/** A spreadsheet keeps 15 digits of a number. */
const FIRST_ROUNDED = 1e15;
const QUOTED_LENGTH = 40;

/** As a spreadsheet shows it, a number's unit included. */
export function shownText(cell: Cell): string {
  return (cell.kind === 'number' ? cell.shown : undefined) ?? cell.text;
}

export function excerptOf({ text }: Cell): string {
  return text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
}

export function faultOf(cell: Cell): { cause: string } | undefined {
  if (cell.kind === 'date') return { cause: messages.date(cell.text) };
  if (cell.kind !== 'error') return undefined;
  return { cause: cell.text === '' ? messages.uncomputed : messages.error(excerptOf(cell)) };
}

function signedAmount(cell: Cell): Millimes | undefined {
  const unsigned = NEGATIVE.exec(cell.text)?.slice(1).find(Boolean);
  const size = parseAmount(cell.kind === 'number' ? Math.abs(cell.value) : (unsigned ?? cell.text));
  return size && unsigned !== undefined ? -size : size;
}

/** It may be negative: `-7`, or `(7)` as accountants write it. */
export function readAmount(cell: Cell): Read<Millimes> {
  const value = cell.text.length > QUOTED_LENGTH ? undefined : signedAmount(cell);
  return (
    faultOf(cell) ??
    (value === undefined ? { cause: messages.notAnAmount(excerptOf(cell)) } : { value })
  );
}

/** A tracking number, a barcode or the like: its digits must all have survived the spreadsheet. */
export function readReference(cell: Cell): Read<string> {
  const isRounded =
    cell.kind === 'number' ? Math.abs(cell.value) >= FIRST_ROUNDED : POWER_OF_TEN.test(cell.text);
  if (isRounded) return { cause: messages.rounded(excerptOf(cell)) };
  return faultOf(cell) ?? { value: toLatinDigits(cell.text) };
}
