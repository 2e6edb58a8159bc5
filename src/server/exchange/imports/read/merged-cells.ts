import type { ImportField, ImportMapping } from '#domain/exchange/import-fields.ts';
import type { OpenTable } from '#server/platform/sheets/read.ts';
import type { Cell, Row } from '#server/platform/sheets/rows.ts';

/** Repeated on each row, these would count one stock twice, or give two articles one code. */
const NEVER_REPEATED: readonly ImportField[] = ['stock', 'sharedStock', 'sku', 'barcode'];
/** A row with none of these only makes room for the one above. */
const TELLING: readonly ImportField[] = ['name', 'size', 'sku', 'barcode'];
/** In these, what a number's format adds is part of its meaning: `2 kg`, `REF-007`, `5 DT` off. */
const WORDED: readonly ImportField[] = [
  'size',
  'weight',
  'sku',
  'sale',
  'salePercent',
  'saleAmount',
];

/**
 * The table's rows as the owner sees them: a cell that is merged over several articles is in each,
 * and a number has its unit.
 */
export async function* rowsAsShown(table: OpenTable, mapping: ImportMapping): AsyncGenerator<Row> {
  const bottoms = new Map<number, Map<number, number>>(
    mapping
      .filter(({ field }) => !NEVER_REPEATED.includes(field))
      .map(({ index }) => [index, new Map()]),
  );
  for (const { column, top, bottom } of await table.spans()) bottoms.get(column)?.set(top, bottom);
  const merged = [...bottoms].filter(([, { size }]) => size > 0);
  const telling = mapping.filter(({ field }) => TELLING.includes(field));
  const worded = mapping.filter(({ field }) => WORDED.includes(field));
  const open = new Map<number, { cell: Cell; bottom: number }>();

  for await (const row of table.rows()) {
    const { number, cells } = row;
    for (const { index } of worded) {
      const cell = cells.get(index);
      if (cell?.kind === 'number' && cell.shown) cells.set(index, { ...cell, text: cell.shown });
    }
    const isArticle = merged.length > 0 && telling.some(({ index }) => cells.has(index));
    for (const [column, bottomOf] of merged) {
      const [cell, bottom, above] = [cells.get(column), bottomOf.get(number), open.get(column)];
      if (cell && bottom !== undefined) open.set(column, { cell, bottom });
      else if (isArticle && !cell && above && number <= above.bottom) cells.set(column, above.cell);
    }
    yield row;
  }
}
