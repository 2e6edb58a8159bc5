import { sheetMessages as messages } from '#domain/messages/sheets.ts';
import { columnLetters } from '#domain/shared/column-letters.ts';
import { fold } from '#domain/shared/text.ts';
import { sniffFormat } from '../pictures/formats.ts';
import {
  findHeader,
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
  /** The workbook's other sheets that hold something, in its order. They are not read. */
  otherSheets: string[];
  /** Those of them that have a header like this one's. */
  otherTables: string[];
  /** Of a text file, like `width`: the header's count of fields. */
  separator?: string;
  width?: number;
  headerRow: number;
  /** What is written above the header, such as a title. */
  caption: string;
  /** A spreadsheet had saved it with whole lines in its first column. */
  wasUnsplit: boolean;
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
  /** The workbook's sheet to read, when it is not to be the likeliest. */
  sheetName?: string;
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

const sheetNamesOf = (candidates: readonly Candidate[]): string[] =>
  candidates.flatMap(({ grid }) => grid.sheetName ?? []);

function choose(candidates: readonly Candidate[], wanted: string | undefined): Candidate {
  const [likeliest] = candidates.toSorted((a, b) => b.score - a.score);
  if (!likeliest) throw unreadable(messages.empty);
  if (wanted === undefined) return likeliest;
  const names = sheetNamesOf(candidates);
  if (names.length === 0) throw unreadable(messages.noSheets);
  const named =
    candidates.find(({ grid }) => grid.sheetName === wanted) ??
    candidates.find(({ grid }) => fold(grid.sheetName ?? '') === fold(wanted));
  if (!named) throw unreadable(messages.noSuchSheet(wanted, names));
  return named;
}

async function restoredTable(
  best: Candidate,
  candidates: readonly Candidate[],
  reading: Reading,
): Promise<Candidate | undefined> {
  const splits = candidates.filter(({ grid }) => grid.sheetName === best.grid.sheetName);
  if (splits.every(({ unsplitAt }) => unsplitAt === undefined)) return undefined;
  return (await import('./unsplit.ts')).findUnsplitTable(best, splits, reading);
}

/** Finds the table in a CSV or XLSX file, which is known by its content, or throws a refusal. */
export async function openTable(bytes: Buffer, reading: Reading): Promise<OpenTable> {
  const candidates: Candidate[] = [];
  for (const grid of await gridsOf(bytes, reading.limits)) {
    const candidate = await findHeader(grid, reading.isKnownHeader);
    if (candidate) candidates.push(candidate);
  }
  const best = choose(candidates, reading.sheetName);
  const others = candidates.filter((candidate) => candidate !== best);
  const restored = await restoredTable(best, candidates, reading);
  const { grid, header, end, above, caption = '', earlierHeader, fault } = restored ?? best;
  if (!header) throw fault ?? unreadable(messages.noHeader);
  if (header.cells.size > MAX_HEADERS) throw tooLarge(messages.tooManyColumns(MAX_HEADERS));
  const { rows: limit } = reading.limits;
  let spans: Promise<Span[]> | undefined;
  return {
    sheetName: grid.sheetName,
    otherSheets: sheetNamesOf(others),
    otherTables: sheetNamesOf(others.filter(({ score }) => score >= KNOWN_NAME_SCORE)),
    separator: grid.separator,
    width: header.width,
    headerRow: header.number,
    caption,
    wasUnsplit: restored !== undefined,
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
