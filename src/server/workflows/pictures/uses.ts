import { readThrough } from '#server/exchange/imports/write/journal.ts';
import type { Db } from '#server/platform/db/tables.ts';
import type { Breathe } from '#server/platform/pace.ts';

const ROWS_AT_ONCE = 1000;
const PICTURE_ID = /(?<=\/uploads\/)[0-9a-f]{32}/g;

/** Yields, a little at a time, whatever may hold the address of a picture. */
type Source = (db: Db) => AsyncGenerator;

async function* inRanges(
  db: Db,
  table: 'products' | 'order_lines',
  key: 'key' | 'order_number',
  column: 'images' | 'image',
): AsyncGenerator {
  const rows = db
    .selectFrom(table)
    .select([`${key} as place`, column])
    .orderBy(key);
  for (let last = -1; ;) {
    // An order has far fewer lines than this, so its last one is on the next page at the latest.
    const page = await rows.where(key, '>=', last).limit(ROWS_AT_ONCE).execute();
    yield page;
    const full = page[ROWS_AT_ONCE - 1];
    if (!full) return;
    last = full.place;
  }
}

/** What the shop shows today, on sale or not. */
export async function* shown(db: Db): AsyncGenerator {
  yield await db.selectFrom('settings').select('value').execute();
  yield await db.selectFrom('slides').select(['image', 'link']).execute();
  yield* inRanges(db, 'products', 'key', 'images');
}

/** Also what undoing an import would bring back, and what orders show. */
export async function* shownOrRecorded(db: Db): AsyncGenerator {
  yield* shown(db);
  for (const { id } of await db.selectFrom('import_journals').select('id').execute()) {
    for (const kind of ['created', 'updated'] as const) yield* readThrough(db, id, kind);
  }
  yield* inRanges(db, 'order_lines', 'order_number', 'image');
}

/** Those of the pictures that the source never names. It is read only as far as needed. */
export async function unusedAmong(
  db: Db,
  pictures: readonly { id: string }[],
  source: Source,
  breathe: Breathe,
): Promise<Set<string>> {
  const unused = new Set(pictures.map(({ id }) => id));
  for await (const rows of source(db)) {
    for (const id of JSON.stringify(rows).match(PICTURE_ID) ?? []) unused.delete(id);
    if (unused.size === 0) break;
    await breathe();
  }
  return unused;
}
