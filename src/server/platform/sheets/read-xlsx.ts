import { sheetMessages as messages } from '#domain/messages/sheets.ts';
import { columnIndex } from '#domain/shared/column-letters.ts';
import { unmarkFormula } from './csv-text.ts';
import {
  MAX_COLUMNS,
  textCell,
  unreadable,
  verbatimCell,
  type Cell,
  type Grid,
  type Row,
  type TextReader,
} from './rows.ts';
import { countXmlRows } from './skim.ts';
import { openArchive, type Archive, type Attributes, type XmlListener } from './xlsx-archive.ts';
import { fromSerial } from './xlsx-dates.ts';
import { PLAIN_FORMAT } from './xlsx-formats.ts';
import { readSpans } from './xlsx-merges.ts';
import { readWorkbook, textGatherer, type Workbook } from './xlsx-workbook.ts';

/** Excel shows no more digits than this: the rest is the noise of binary fractions. */
const significant = (value: number): number => Number(value.toPrecision(15));

function numberCell(written: string, style: number, { formats, dateSystem }: Workbook): Cell {
  const value = significant(Number(written));
  if (!Number.isFinite(value)) return { kind: 'error', text: written };
  const format = formats[style] ?? PLAIN_FORMAT;
  if (format === 'percent')
    return { kind: 'percent', text: `${significant(value * 100)} %`, value };
  if (format === 'date') {
    const text = fromSerial(value, dateSystem);
    return text === undefined ? { kind: 'error', text: '####' } : { kind: 'date', text };
  }
  const { digits, before, after } = format;
  const bare = String(value);
  const text = /^\d+$/.test(bare) ? bare.padStart(digits, '0') : bare;
  if (before === '' && after === '') return { kind: 'number', text, value };
  return { kind: 'number', text, value, shown: (before + text.replace('.', ',') + after).trim() };
}

/** A workbook may have been saved from one of our CSV files, marks included. */
const unmarkedCell: TextReader = (written) => textCell(unmarkFormula(written));

function cellOf(
  written: string,
  { t: type = 'n', s: style = '0' }: Attributes,
  workbook: Workbook,
  readText: TextReader,
): Cell | undefined {
  if (written.trim() === '') return undefined;
  switch (type) {
    case 'n':
      return numberCell(written, Number(style), workbook);
    case 's': {
      const text = workbook.strings[Number(written)];
      if (text === undefined) throw unreadable(messages.broken);
      return readText(text);
    }
    case 'b':
      return textCell(written === '1' ? 'VRAI' : 'FAUX');
    case 'd':
      return { kind: 'date', text: written.slice(0, 16).replace('T', ' ').replace(' 00:00', '') };
    case 'e':
      return { kind: 'error', text: written };
    default:
      return readText(written);
  }
}

function rowListener(
  workbook: Workbook,
  readText: TextReader,
  onRow: (row: Row) => void,
): XmlListener {
  const gatherer = textGatherer();
  let row: Row = { number: 0, cells: new Map() };
  let column = -1;
  let cell: Attributes = {};
  let hasFormula = false;

  function closeCell(): void {
    const read = cellOf(gatherer.take(), cell, workbook, readText);
    if (read) row.cells.set(column, read);
    // Only a formula that gives text can have an empty result.
    else if (hasFormula && cell.t !== 'str') row.cells.set(column, { kind: 'error', text: '' });
  }

  return {
    open(tag, attributes) {
      if (tag === 'row') {
        row = { number: Number(attributes.r ?? row.number + 1), cells: new Map() };
        column = -1;
        if (!Number.isSafeInteger(row.number)) throw unreadable(messages.broken);
      } else if (tag === 'c') {
        column = attributes.r === undefined ? column + 1 : columnIndex(attributes.r);
        if (column < 0 || column >= MAX_COLUMNS) throw unreadable(messages.broken);
        cell = attributes;
        hasFormula = false;
      } else if (tag === 'f') hasFormula = true;
      else gatherer.open(tag, attributes);
    },
    text: gatherer.text,
    close(tag) {
      if (tag === 'c') closeCell();
      else if (tag === 'row' && row.cells.size > 0) onRow(row);
      else gatherer.close(tag);
    },
  };
}

async function* rowsOf(
  archive: Archive,
  workbook: Workbook,
  path: string,
  isVerbatim = false,
): AsyncGenerator<Row> {
  const rows: Row[] = [];
  const chunks = archive.scan(
    path,
    rowListener(workbook, isVerbatim ? verbatimCell : unmarkedCell, (row) => rows.push(row)),
  );
  try {
    while (!(await chunks.next()).done) yield* rows.splice(0);
  } finally {
    await chunks.return(undefined);
  }
}

/** A grid for each visible sheet. */
export async function xlsxGrids(bytes: Buffer, maxUnpacked: number): Promise<Grid[]> {
  const archive = await openArchive(bytes, maxUnpacked);
  const workbook = await readWorkbook(archive);
  return workbook.sheets.map(({ name, path }) => ({
    sheetName: name,
    count: (most) => countXmlRows(archive.text(path), most),
    spans: () => readSpans(archive.text(path)),
    rows: (options) => rowsOf(archive, workbook, path, options?.isVerbatim),
  }));
}
