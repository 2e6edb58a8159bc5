import type { CatalogueImport, ImportRemark } from '#api/schema.d.ts';
import { importMessages as messages } from '#domain/messages/import.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { Page, sliceOf, type Paging } from '#server/platform/http/answers.ts';
import { notFound } from '#server/platform/http/refusals.ts';
import type { Value } from '#server/platform/sheets/table.ts';
import { readList, readSlice } from './record-pages.ts';
import { describeChanges, type Counts, type Report } from './report.ts';
import type { ImportRow } from './tables.ts';
import { readJournalEntries } from './write/journal.ts';

// The imports that were applied, as the database holds them.

export interface Summary extends Pick<CatalogueImport, 'source' | 'pictures' | 'notes' | 'undone'> {
  counts: Counts;
}

export function summaryOf(row: ImportRow): Summary {
  return JSON.parse(row.summary) as Summary;
}

export function toImport(row: ImportRow): CatalogueImport {
  return {
    _id: row.id,
    fileName: row.file_name,
    createdAt: new Date(row.created_at).toISOString(),
    by: row.by_name ?? undefined,
    status: row.status === 'undone' ? 'undone' : 'applied',
    ...summaryOf(row),
  };
}

export async function readRecord(db: Db, id: string): Promise<ImportRow> {
  const row = await db.selectFrom('imports').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row || row.status === 'pending') throw notFound(messages.unknown);
  return row;
}

export async function listRecords(db: Db, paging: Paging): Promise<Page<ImportRow>> {
  const { limit, offset } = sliceOf(paging);
  const applied = db.selectFrom('imports').where('status', '!=', 'pending');
  const { total } = await applied
    .select(({ fn }) => fn.countAll().as('total'))
    .executeTakeFirstOrThrow();
  const rows = await applied
    .selectAll()
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .limit(limit)
    .offset(offset)
    .execute();
  return new Page(rows, Number(total));
}

export function reportOfRecord(db: Db, row: ImportRow): Report {
  return {
    async changes(kind, paging) {
      const { entries, total } = await readJournalEntries(db, row.id, kind, sliceOf(paging));
      return new Page(await describeChanges(db, entries), total);
    },
    async remarks(kind, paging) {
      const total = summaryOf(row).counts[`${kind}s`];
      if (sliceOf(paging).offset >= total) return new Page([], total);
      const list = { import_id: row.id, list: kind };
      return new Page(await readSlice<ImportRemark>(db, list, paging), total);
    },
    refused: () => ({
      headers: JSON.parse(row.headers) as string[],
      rows: readList<Value[]>(db, { import_id: row.id, list: 'refused' }),
    }),
  };
}
