import { EFFECT_ON_DEBT } from '#domain/books/ledger.ts';
import { moneyMessages } from '#domain/messages/admin-money.ts';
import type { SheetFormat } from '#domain/shared/sheet-files.ts';
import type { Db } from '#server/platform/db/tables.ts';
import type { Bytes } from '#server/platform/http/answers.ts';
import type { Value } from '#server/platform/sheets/table.ts';
import { sheetAnswer } from '#server/platform/sheets/write.ts';
import { streamJournal, type JournalFilter, type NamedEntry } from './journal.ts';

const { sheet, kinds } = moneyMessages;

const COLUMNS: { header: string; width?: number; read: (entry: NamedEntry) => Value }[] = [
  { header: sheet.number, read: (entry) => entry.number },
  { header: sheet.date, width: 18, read: (entry) => ({ instant: entry.at }) },
  { header: sheet.kind, width: 30, read: (entry) => kinds[entry.kind] },
  { header: sheet.amount, width: 14, read: ({ amount }) => ({ amount }) },
  {
    header: sheet.debt,
    width: 24,
    read: ({ kind, amount }) => ({ amount: amount * EFFECT_ON_DEBT[kind] }),
  },
  { header: sheet.courier, width: 20, read: (entry) => entry.courier },
  { header: sheet.order, width: 12, read: (entry) => entry.order_number },
  { header: sheet.payment, width: 12, read: (entry) => entry.payment_number },
  { header: sheet.corrects, width: 18, read: (entry) => entry.corrects },
  { header: sheet.reason, width: 40, read: (entry) => entry.reason },
  { header: sheet.author, width: 20, read: (entry) => entry.by_name },
];

async function* rowsOf(db: Db, filter: JournalFilter): AsyncGenerator<Value[]> {
  for await (const entry of streamJournal(db, filter)) yield COLUMNS.map(({ read }) => read(entry));
}

export function exportJournal(db: Db, filter: JournalFilter, format: SheetFormat): Promise<Bytes> {
  const table = { name: sheet.name, columns: COLUMNS, rows: rowsOf(db, filter) };
  return sheetAnswer('journal', format, table);
}
