import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { columnLetters } from '#domain/shared/column-letters.ts';
import { formatDayAndTime } from '#domain/shared/dates.ts';
import { toDinars } from '#domain/shared/money.ts';
import { keepApostrophe } from './csv-text.ts';
import { rowBatchesOf, type Table, type Value } from './table.ts';
import { toSerial } from './xlsx-dates.ts';
import { fixedParts, NAMESPACE, PROLOGUE, SHEET_PATH, STYLES } from './xlsx-parts.ts';
import { escapeText } from './xlsx-text.ts';

const DEFAULT_WIDTH = 17;
const FROZEN_HEADER =
  '<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>';

function cellXml(value: Value, place: string, textStyle: number): string {
  if (value === null || value === '') return '';
  if (typeof value === 'string') {
    return `<c r="${place}" s="${textStyle}" t="inlineStr"><is><t xml:space="preserve">${escapeText(keepApostrophe(value))}</t></is></c>`;
  }
  if (typeof value === 'number') return `<c r="${place}"><v>${value}</v></c>`;
  const [style, number] =
    'amount' in value
      ? [STYLES.amount, toDinars(value.amount)]
      : [STYLES.instant, toSerial(formatDayAndTime(value.instant))];
  return `<c r="${place}" s="${style}"><v>${number}</v></c>`;
}

function rowXml(values: readonly Value[], row: number, textStyle: number): string {
  const cells = values.map((value, index) =>
    cellXml(value, `${columnLetters(index)}${row}`, textStyle),
  );
  return `<row r="${row}">${cells.join('')}</row>`;
}

async function* sheetXml(table: Table): AsyncGenerator<string> {
  const { columns } = table;
  const widths = columns.map(
    ({ header, width = Math.max(DEFAULT_WIDTH, header.length + 3), isCode }, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"${isCode ? ` style="${STYLES.text}"` : ''}/>`,
  );
  yield `${PROLOGUE}<worksheet xmlns="${NAMESPACE}">${FROZEN_HEADER}<cols>${widths.join('')}</cols><sheetData>`;
  let row = 1;
  yield rowXml(
    columns.map(({ header }) => header),
    row,
    STYLES.header,
  );
  for await (const batch of rowBatchesOf(table)) {
    yield batch.map((values) => rowXml(values, ++row, STYLES.text)).join('');
  }
  yield '</sheetData></worksheet>';
}

export function writeXlsx(table: Table): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream;
  if (!(output instanceof Readable)) throw new Error('The archive gives no stream.');
  for (const [path, xml] of Object.entries(fixedParts(table.name))) {
    zip.addBuffer(Buffer.from(PROLOGUE + xml), path);
  }
  // The archive passes on neither a failure of its source nor the departure of its reader.
  const sheet = Readable.from(sheetXml(table), { objectMode: false });
  sheet.on('error', (error) => output.destroy(error));
  output.on('close', () => sheet.destroy());
  zip.addReadStream(sheet, SHEET_PATH);
  zip.end();
  return output;
}
