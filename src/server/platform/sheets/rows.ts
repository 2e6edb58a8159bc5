import type { Failure } from '#domain/shared/failure.ts';
import { refusal } from '../http/refusals.ts';

/**
 * `text` is trimmed. A date's is `YYYY-MM-DD`, with the time if it has one; an error's is empty
 * when a formula was never computed. Every cell of a CSV file is text.
 */
export type Cell =
  | { kind: 'text' | 'date' | 'error'; text: string }
  | {
      kind: 'number' | 'percent';
      text: string;
      value: number;
      /** With the words that its format puts around it, if any: `2,5 kg`. */
      shown?: string;
    };

export interface Row {
  /** As a spreadsheet shows it in the margin. */
  number: number;
  /** By column, from 0. An empty cell is absent. */
  cells: Map<number, Cell>;
  /** In a text file, how many fields it has, empty ones included. */
  width?: number;
}

/** A workbook's cell that is merged with those below it. Only the top one holds the value. */
export interface Span {
  column: number;
  top: number;
  bottom: number;
}

/** Somewhere that a table may be: a workbook's sheet, or a text split at one of the separators. */
export interface Grid {
  sheetName?: string;
  separator?: string;
  /** How many rows hold something. It skims, many times faster than `rows`, and stops past `most`. */
  count: (most: number) => Promise<number>;
  spans?: () => Promise<Span[]>;
  /** The rows that hold something, read afresh at each call. A verbatim text keeps its spaces. */
  rows: (options?: { isVerbatim: boolean }) => AsyncGenerator<Row>;
}

export interface SheetLimits {
  bytes: number;
  /** Of a workbook's XML. */
  unpackedBytes: number;
  /** Below the header, empty ones aside. */
  rows: number;
}

/** Excel's own bounds. */
export const LAST_ROW = 1_048_576;
export const MAX_COLUMNS = 16_384;
/** Of a text file's row, or of a workbook's cell. */
export const MAX_TEXT_BYTES = 1024 * 1024;

export type TextReader = (written: string) => Cell | undefined;

export const verbatimCell: TextReader = (text) =>
  text === '' ? undefined : { kind: 'text', text };

export const textCell: TextReader = (written) =>
  verbatimCell(written.replace(/[\0\u200b\u200e\u200f\ufeff]/g, '').trim());

const refuseFile =
  (status: number, code: string) =>
  (message: string): Failure =>
    refusal(status, code, message, { fields: { file: message } });

export const unreadable = refuseFile(400, 'unreadable_sheet');
export const tooLarge = refuseFile(413, 'too_large');
export const wrongType = refuseFile(415, 'wrong_type');
