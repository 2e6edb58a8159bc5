import type { Readable } from 'node:stream';
import type { SheetFormat } from '#domain/shared/sheet-files.ts';
import { Bytes } from '../http/answers.ts';
import type { Table } from './table.ts';

const SHEET_CONTENT_TYPES: Record<SheetFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

/** The file's bytes. Rows are asked for only as fast as the stream is read. */
export async function writeSheet(format: SheetFormat, table: Table): Promise<Readable> {
  if (format === 'csv') return (await import('./write-csv.ts')).writeCsv(table);
  return (await import('./write-xlsx.ts')).writeXlsx(table);
}

/** The file as a download. `name` is the shop's own ASCII, without an extension. */
export async function sheetAnswer(name: string, format: SheetFormat, table: Table): Promise<Bytes> {
  return new Bytes(await writeSheet(format, table), {
    'content-type': SHEET_CONTENT_TYPES[format],
    'content-disposition': `attachment; filename="${name}.${format}"`,
    'cache-control': 'no-store',
  });
}
