import { readingMessages } from '#domain/messages/import-reading.ts';
import { importMessages } from '#domain/messages/import.ts';
import { columnLetters } from '#domain/shared/column-letters.ts';
import { warning } from '../warning.ts';
import { headerKey, USELESS } from './headers.ts';
import type { Sheet } from './sheet.ts';

const messages = readingMessages.file;

/** Says which columns and sheets hold something that is not imported. `firstRows` is by column. */
export function reportLeftOut(sheet: Sheet, firstRows: ReadonlyMap<number, number>): void {
  const { table, guessed } = sheet.file;
  const { notes } = sheet.remarks;
  const headers = new Map(table.columns.map(({ index, header }) => [index, header]));
  const unused: string[] = [];
  for (const [index, row] of [...firstRows].sort(([a], [b]) => a - b)) {
    const header = headers.get(index);
    if (header === undefined) {
      const letters = columnLetters(index);
      sheet.warn(table.headerRow, letters, warning(messages, 'untitledColumn', letters, row));
      continue;
    }
    const key = headerKey(header);
    if (key === headerKey(importMessages.causeHeader)) continue;
    const isDeclined = guessed.some((column) => column.index === index);
    if (sheet.isPlatform || isDeclined || USELESS.test(key)) unused.push(header);
    else sheet.warn(table.headerRow, header, warning(messages, 'unknownColumn', header));
  }
  if (table.wasUnsplit) notes.push(messages.rejoined);
  if (unused.length > 0) notes.push(messages.unusedColumns(unused));
  if (table.otherSheets.length > 0)
    notes.push(messages.otherSheets(table.sheetName ?? '', table.otherSheets));
  if (table.earlierHeader !== undefined)
    sheet.warn(table.earlierHeader, '', warning(messages, 'earlierTable', table.headerRow));
  for (const name of table.otherTables)
    sheet.warn(table.headerRow, '', warning(messages, 'otherTable', name));
}
