import type { ImportRemark } from '#api/schema.d.ts';
import type { ImportMapping } from '#domain/exchange/import-fields.ts';
import { importMessages as messages } from '#domain/messages/import.ts';
import { fold } from '#domain/shared/text.ts';
import { pacer } from '#server/platform/pace.ts';
import type { Column } from '#server/platform/sheets/read.ts';
import type { Cell } from '#server/platform/sheets/rows.ts';
import type { Table, Value } from '#server/platform/sheets/table.ts';
import { foreignCurrencyIn } from './read/currencies.ts';
import { rowsAsShown } from './read/merged-cells.ts';
import type { CatalogueFile } from './read/open.ts';

/** The file's headers and the causes', then rows that follow them. */
export interface RefusedRows {
  headers: string[];
  rows: AsyncIterable<Value[]> | Value[][];
}

/** How the file was read. */
export interface Reading {
  mapping: ImportMapping;
  parentRows: ReadonlyMap<number, number>;
}

const CAUSE_WIDTH = 90;
/** From here on, Excel shows a number in a CSV file as a power of ten, and saves it so. */
const FIRST_ABRIDGED = 1e11;
/** A spreadsheet keeps 15 digits of a number. */
const FIRST_ROUNDED = 1e15;

/** The file is itself a sheet of refused rows. */
export function isCauseColumn({ header }: Column): boolean {
  return fold(header) === fold(messages.causeHeader);
}

function valueOf(cell: Cell | undefined): Value {
  if (cell?.kind !== 'number') return cell?.text ?? null;
  const { value, text, shown } = cell;
  // Without its currency, a price would come back as dinars.
  if (shown !== undefined && (text === shown || foreignCurrencyIn(shown))) return shown;
  // Written in full, digits that were lost would pass for a sound barcode.
  if (Math.abs(value) >= FIRST_ROUNDED) return value.toExponential().toUpperCase();
  return Math.abs(value) >= FIRST_ABRIDGED || /^0\d/.test(text) ? text : Number(text);
}

function causesByRow(errors: readonly ImportRemark[]): Map<number, string[]> {
  const causes = new Map<number, string[]>();
  for (const { row, column, message } of errors) {
    causes.set(row, [...(causes.get(row) ?? []), messages.cause(column, message)]);
  }
  return causes;
}

/** Reads the file again, so that no cell has to be kept meanwhile. */
export function refusedRowsOf(
  file: CatalogueFile,
  errors: readonly ImportRemark[],
  { mapping, parentRows }: Reading,
): RefusedRows {
  const lastHeaded = file.columns.findLastIndex(({ header }) => header !== '');
  const inTable = file.columns.slice(0, lastHeaded + 1);
  const columns = inTable.filter((column) => !isCauseColumn(column));
  const placed = new Set(inTable.map(({ index }) => index));

  async function* rows(): AsyncGenerator<Value[]> {
    const causes = causesByRow(errors);
    const wanted = new Set([...causes.keys()].flatMap((row) => [row, parentRows.get(row) ?? row]));
    if (wanted.size === 0) return;
    const breathe = pacer();
    for await (const { number, cells } of rowsAsShown(file.table, mapping)) {
      await breathe();
      if (!wanted.delete(number)) continue;
      const own = causes.get(number);
      yield [
        ...columns.map(({ index }) => valueOf(cells.get(index))),
        own ? messages.causes(number, own) : messages.neededRow(number),
        // Stray cells may be the very fault, as when a separator splits a price.
        ...[...cells].flatMap(([index, cell]) => (placed.has(index) ? [] : valueOf(cell))),
      ];
      if (wanted.size === 0) return;
    }
  }

  return { headers: [...columns.map(({ header }) => header), messages.causeHeader], rows: rows() };
}

export function refusedTable({ headers, rows }: RefusedRows): Table {
  const columns = headers.map((header) =>
    header === messages.causeHeader ? { header, width: CAUSE_WIDTH } : { header },
  );
  return { name: messages.refusedSheet, columns, rows };
}
