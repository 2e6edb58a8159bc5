import { columnLetters } from '#domain/column-letters.ts';
import { sheetMessages as messages } from '#domain/messages/sheets.ts';
import { sniffFormat } from '../pictures/formats.ts';
import {
  findHeader,
  isUnsplitHeader,
  KNOWN_NAME_SCORE,
  MAX_HEADER_LENGTH,
  MAX_HEADERS,
  type Candidate,
} from './header.ts';
import {
  tooLarge,
  unreadable,
  wrongType,
  type Grid,
  type Row,
  type SheetLimits,
  type Span,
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
  /** The header's row of another table, which stands above this one and is not read. */
  earlierHeader?: number;
  /** Those that have a header. */
  columns: Column[];
  /** The rows below the header that hold something. It throws a refusal where the file is at fault. */
  rows: () => AsyncGenerator<Row>;
  /** About how many they are. It throws at once the refusal that `rows` would only reach at the limit. */
  countRows: () => Promise<number>;
  spans: () => Promise<Span[]>;
}

export interface Reading {
  limits: SheetLimits;
  /** Tells the header from a title above it, and the table's sheet from a cover. */
  isKnownHeader: (text: string) => boolean;
}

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
    const candidate = await findHeader(grid, reading.isKnownHeader);
    if (candidate) candidates.push(candidate);
  }
  const [best, ...others] = candidates.toSorted((a, b) => b.score - a.score);
  if (!best) throw unreadable(messages.empty);
  const { grid, header, end, above, earlierHeader, fault } = best;
  if (!header) throw fault ?? unreadable(messages.noHeader);
  if (header.cells.size > MAX_HEADERS) throw tooLarge(messages.tooManyColumns(MAX_HEADERS));
  if (isUnsplitHeader(header, reading.isKnownHeader)) throw unreadable(messages.unsplit);
  const { rows: limit } = reading.limits;
  const tables = others.filter(({ score }) => score > KNOWN_NAME_SCORE);
  let spans: Promise<Span[]> | undefined;
  return {
    sheetName: grid.sheetName,
    otherSheets: others.flatMap((other) => other.grid.sheetName ?? []),
    otherTables: tables.flatMap((other) => other.grid.sheetName ?? []),
    separator: grid.separator,
    width: header.width,
    headerRow: header.number,
    earlierHeader,
    columns: [...header.cells].map(([index, { text }]) => ({
      index,
      letters: columnLetters(index),
      header: text.slice(0, MAX_HEADER_LENGTH).replace(/\s+/g, ' '),
    })),
    rows: () => rowsBelow(grid, end, limit),
    async countRows() {
      const count = (await grid.count(above + limit)) - above;
      if (count > limit) throw tooLarge(messages.tooManyRows(limit));
      return count;
    },
    spans: async () => (await (spans ??= grid.spans?.())) ?? [],
  };
}
