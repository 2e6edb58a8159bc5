import { catalogueExportMessages as text } from '#domain/messages/catalogue-export.ts';
import type { Table, Value } from '#server/platform/sheets/table.ts';

export type ColumnName = keyof typeof text.columns;

/** One size of a product. A cell that is left out is empty. */
export type ArticleRow = Partial<Record<ColumnName, Value>>;

const WIDTHS: Partial<Record<ColumnName, number>> = {
  id: 12,
  name: 44,
  size: 14,
  price: 11,
  stock: 9,
  categories: 24,
  active: 8,
  description: 60,
  mark: 24,
};
const CODES: readonly ColumnName[] = ['id', 'size', 'sku', 'barcode', 'mark'];

export function tableOf(
  names: readonly ColumnName[],
  rows: Iterable<ArticleRow> | AsyncIterable<ArticleRow>,
): Table {
  async function* cells(): AsyncGenerator<Value[]> {
    for await (const row of rows) yield names.map((name) => row[name] ?? null);
  }
  return {
    name: text.sheet,
    columns: names.map((name) => ({
      header: text.columns[name],
      width: WIDTHS[name],
      isCode: CODES.includes(name),
    })),
    rows: cells(),
  };
}
