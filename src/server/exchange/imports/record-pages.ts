import { oldestJournalAt } from '#domain/exchange/import-undo.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { sliceOf, type Paging } from '#server/platform/http/answers.ts';
import { pacer } from '#server/platform/pace.ts';
import type { ImportPageRow } from './tables.ts';

// An import's long lists, stored as JSON a page at a time.

export type StoredList = Pick<ImportPageRow, 'import_id' | 'list'>;

/** Stored data depends on it. */
const ENTRIES_PER_PAGE = 500;

/** Each page is a transaction of its own, so that no order waits for the whole list. */
export async function writeList(
  db: Db,
  list: StoredList,
  entries: Iterable<unknown> | AsyncIterable<unknown>,
  signal?: AbortSignal,
): Promise<void> {
  const breathe = pacer(signal);
  let page: unknown[] = [];
  let position = 0;
  const flush = async (): Promise<void> => {
    const row = { ...list, position: position++, entries: JSON.stringify(page) };
    page = [];
    await db.insertInto('import_pages').values(row).execute();
    await breathe();
  };
  for await (const entry of entries) {
    if (page.push(entry) === ENTRIES_PER_PAGE) await flush();
  }
  if (page.length > 0) await flush();
}

/** They expire with the journal. One import at a time, so that no order waits for them all. */
export async function forgetOldLists(db: Db, now: number, signal?: AbortSignal): Promise<void> {
  const breathe = pacer(signal);
  const expired = await db
    .selectFrom('imports')
    .select('id')
    .where('created_at', '<', oldestJournalAt(now))
    .where((row) =>
      row.exists(
        row.selectFrom('import_pages').select('position').whereRef('import_id', '=', 'imports.id'),
      ),
    )
    .execute();
  for (const { id } of expired) {
    await db.deleteFrom('import_pages').where('import_id', '=', id).execute();
    await breathe();
  }
}

async function readPage<Entry>(db: Db, list: StoredList, position: number): Promise<Entry[]> {
  const page = await db
    .selectFrom('import_pages')
    .select('entries')
    .where('import_id', '=', list.import_id)
    .where('list', '=', list.list)
    .where('position', '=', position)
    .executeTakeFirst();
  return page ? (JSON.parse(page.entries) as Entry[]) : [];
}

export async function* readList<Entry>(db: Db, list: StoredList, from = 0): AsyncGenerator<Entry> {
  let skipped = from % ENTRIES_PER_PAGE;
  for (let position = Math.floor(from / ENTRIES_PER_PAGE); ; position++) {
    const page = await readPage<Entry>(db, list, position);
    yield* page.slice(skipped);
    if (page.length < ENTRIES_PER_PAGE) return;
    skipped = 0;
  }
}

export async function readSlice<Entry>(db: Db, list: StoredList, paging: Paging): Promise<Entry[]> {
  const { offset, limit } = sliceOf(paging);
  const entries: Entry[] = [];
  for await (const entry of readList<Entry>(db, list, offset)) {
    if (entries.push(entry) === limit) break;
  }
  return entries;
}
