import { readingMessages } from '#domain/messages/import-reading.ts';
import type { Row } from '#server/platform/sheets/rows.ts';
import { plainFieldOf } from './headers.ts';
import type { Sheet } from './sheet.ts';

/** A header may have one digit or two, as `EAN13` does, but no price, count or barcode. */
const FIGURE = /^[-\d]/;

/**
 * A second list, pasted below the first, may have its columns in another order. The check refuses
 * the rows from such a header down to one that fits the first again, and says whether it did.
 */
export function otherTableCheck(sheet: Sheet): (row: Row) => boolean {
  const expected = new Map(
    sheet.file.table.columns.map(({ index, header }) => [index, plainFieldOf(header)]),
  );
  const mapped = new Map(sheet.mapping.map(({ index, field }) => [index, field]));
  let otherHeader: number | undefined;

  function noteHeader({ number, cells }: Row): void {
    for (const { text } of cells.values()) if (FIGURE.test(text)) return;
    const fields = [...cells].flatMap(([index, { text }]) => {
      const field = plainFieldOf(text);
      return field ? [{ index, field }] : [];
    });
    if (fields.length < 2 || fields.length * 2 <= cells.size) return;
    const fits = fields.every(
      ({ index, field }) => field === expected.get(index) || field === mapped.get(index),
    );
    otherHeader = fits ? undefined : number;
  }

  return (row) => {
    if (sheet.source === 'plain') noteHeader(row);
    if (otherHeader === undefined) return false;
    sheet.refuse(row.number, '', readingMessages.row.otherTable(otherHeader));
    return true;
  };
}
