import { columnLetters } from '#domain/column-letters.ts';
import { Failure } from '#domain/failure.ts';
import { sheetMessages as messages } from '#domain/messages/sheets.ts';
import { sniffFormat } from '../pictures/formats.ts';
import {
  tooLarge,
  unreadable,
  wrongType,
  type Cell,
  type Grid,
  type Row,
  type SheetLimits,
} from './rows.ts';

export interface Column {
  index: number;
  /** `A`, `B`… */
  letters: string;
  header: string;
}

export interface OpenTable {
  sheetName?: string;
  /** The workbook's other sheets that hold something. They are not read. */
  otherSheets: string[];
  /** Those of them that have a header like this one's. */
  otherTables: string[];
  /** Of a text file, like `width`: the header's count of fields. */
  separator?: string;
  width?: number;
  headerRow: number;
  /** Those that have a header. */
  columns: Column[];
  /** The rows below the header that hold something. It throws a refusal where the file is at fault. */
  rows: () => AsyncGenerator<Row>;
  /** Throws at once the refusal that `rows` would only reach at the limit. */
  checkLength: () => Promise<void>;
}

export interface Reading {
  limits: SheetLimits;
  /** Tells the header from a title above it, and the table's sheet from a cover. */
  isKnownHeader: (text: string) => boolean;
}

interface Candidate {
  grid: Grid;
  header?: Row;
  /** Filled rows down to the header, itself included. */
  above: number;
  score: number;
  fault?: Failure;
}

const ROWS_SEARCHED = 50;
const KNOWN_NAME_SCORE = 100_000;
const MAX_HEADERS = 2000;
const MAX_HEADER_LENGTH = 200;
const CURRENCY = /(?:dt|tnd)$/i;

async function gridsOf(bytes: Buffer, limits: SheetLimits): Promise<Grid[]> {
  if (bytes.length > limits.bytes) throw tooLarge(messages.tooLarge(limits.bytes));
  if (sniffFormat(bytes)?.isAccepted) throw wrongType(messages.picture);
  const signature = bytes.toString('hex', 0, 4);
  if (signature === '25504446') throw wrongType(messages.pdf);
  if (signature === 'd0cf11e0') {
    // Excel keeps an encrypted .xlsx in the container of its old format.
    throw wrongType(
      bytes.includes('EncryptedPackage', 0, 'utf16le') ? messages.protected : messages.xls,
    );
  }
  if (signature === '504b0304')
    return (await import('./read-xlsx.ts')).xlsxGrids(bytes, limits.unpackedBytes);
  return (await import('./read-csv.ts')).csvGrids(bytes);
}

const isLabel = ({ kind, text }: Cell): boolean =>
  kind === 'text' &&
  text.length <= MAX_HEADER_LENGTH &&
  /[\p{L}#]/u.test(text.replace(CURRENCY, ''));

/** Known names count most. Failing two of them, the header is the widest row that has no figure. */
function scoreAsHeader({ cells }: Row, { isKnownHeader }: Reading): number {
  const labels = [...cells.values()].filter(isLabel);
  const known = labels.slice(0, MAX_HEADERS).filter(({ text }) => isKnownHeader(text)).length;
  if (known >= 2 && labels.length * 2 > cells.size) return known * KNOWN_NAME_SCORE + labels.length;
  return labels.length === cells.size ? labels.length * 2 + known : 0;
}

async function findHeader(grid: Grid, reading: Reading): Promise<Candidate | undefined> {
  const best: Candidate = { grid, above: 0, score: 0 };
  let searched = 0;
  try {
    for await (const row of grid.rows()) {
      const score = scoreAsHeader(row, reading);
      if (score > best.score) Object.assign(best, { header: row, above: searched + 1, score });
      if (++searched === ROWS_SEARCHED) break;
    }
  } catch (fault) {
    // A text split at the wrong separator may well not parse. The right one fails again when read.
    if (!(fault instanceof Failure) || grid.sheetName !== undefined) throw fault;
    return { ...best, fault };
  }
  return searched === 0 ? undefined : best;
}

async function* rowsBelow(grid: Grid, headerRow: number, limit: number): AsyncGenerator<Row> {
  let count = 0;
  for await (const row of grid.rows()) {
    if (row.number <= headerRow) continue;
    if (++count > limit) throw tooLarge(messages.tooManyRows(limit));
    yield row;
  }
}

/** Finds the table in a CSV or XLSX file, which is known by its content, or throws a refusal. */
export async function openTable(bytes: Buffer, reading: Reading): Promise<OpenTable> {
  const candidates: Candidate[] = [];
  for (const grid of await gridsOf(bytes, reading.limits)) {
    const candidate = await findHeader(grid, reading);
    if (candidate) candidates.push(candidate);
  }
  const [best, ...others] = candidates.toSorted((a, b) => b.score - a.score);
  if (!best) throw unreadable(messages.empty);
  const { grid, header, above, fault } = best;
  if (!header) throw fault ?? unreadable(messages.noHeader);
  if (header.cells.size > MAX_HEADERS) throw tooLarge(messages.tooManyColumns(MAX_HEADERS));
  const { rows: limit } = reading.limits;
  const tables = others.filter(({ score }) => score > KNOWN_NAME_SCORE);
  return {
    sheetName: grid.sheetName,
    otherSheets: others.flatMap((other) => other.grid.sheetName ?? []),
    otherTables: tables.flatMap((other) => other.grid.sheetName ?? []),
    separator: grid.separator,
    width: header.width,
    headerRow: header.number,
    columns: [...header.cells].map(([index, { text }]) => ({
      index,
      letters: columnLetters(index),
      header: text.slice(0, MAX_HEADER_LENGTH).replace(/\s+/g, ' '),
    })),
    rows: () => rowsBelow(grid, header.number, limit),
    async checkLength() {
      if (await grid.exceeds(above + limit)) throw tooLarge(messages.tooManyRows(limit));
    },
  };
}
