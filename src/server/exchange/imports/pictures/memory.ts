import { createHash } from 'node:crypto';
import { catalogueMessages } from '#domain/messages/catalogue.ts';
import { pictureIdOf, pictureUrl } from '#domain/shared/pictures.ts';
import type { Db } from '#server/platform/db/tables.ts';
import type { Breathe } from '#server/platform/pace.ts';
import { absent, type Found, type Stored } from './wishes.ts';

const DAMAGED = absent({ kind: 'damaged_picture', message: catalogueMessages.picture.damaged });

/** What the shop knows of pictures before an import. */
export interface Memory {
  ids: Set<string>;
  /** By the digest of a file or of a web address. */
  sources: Map<string, Found>;
}

const ROWS_AT_ONCE = 2000;

export function sourceDigestOf(source: Buffer | URL): string {
  const hash = createHash('sha256');
  // The prefix keeps a file that holds an address apart from that address.
  if (source instanceof URL) return `url:${hash.update(source.href).digest('hex')}`;
  return hash.update(source).digest('hex');
}

async function* inPages<Row extends { key: string }>(
  readAfter: (key: string) => Promise<Row[]>,
  breathe: Breathe,
): AsyncGenerator<Row[]> {
  let last: string | undefined = '';
  while (last !== undefined) {
    const rows: Row[] = await readAfter(last);
    yield rows;
    last = rows[ROWS_AT_ONCE - 1]?.key;
    await breathe();
  }
}

export async function readMemory(db: Db, breathe: Breathe): Promise<Memory> {
  const memory: Memory = { ids: new Set(), sources: new Map() };
  // These are soon deleted, which a preview that relied on them would not know.
  const retired = db.selectFrom('unused_pictures').select('id').where('is_retired', '=', 1);
  const pictures = db
    .selectFrom('pictures')
    .select('id as key')
    .where('id', 'not in', retired)
    .orderBy('id')
    .limit(ROWS_AT_ONCE);
  for await (const rows of inPages((key) => pictures.where('id', '>', key).execute(), breathe))
    for (const { key } of rows) memory.ids.add(key);

  const sources = db
    .selectFrom('picture_sources')
    .select(['digest as key', 'picture_id', 'color'])
    .orderBy('digest')
    .limit(ROWS_AT_ONCE);
  for await (const rows of inPages((key) => sources.where('digest', '>', key).execute(), breathe)) {
    for (const { key, picture_id: id, color } of rows) {
      if (id === '') memory.sources.set(key, DAMAGED);
      if (memory.ids.has(id))
        memory.sources.set(key, { kind: 'stored', url: pictureUrl(id), color });
    }
  }
  return memory;
}

/** Without `stored`, the source is remembered as damaged. */
export async function remember(db: Db, digests: readonly string[], stored?: Stored): Promise<void> {
  const result = { picture_id: pictureIdOf(stored?.url ?? '') ?? '', color: stored?.color ?? '' };
  await db
    .insertInto('picture_sources')
    .values([...new Set(digests)].map((digest) => ({ digest, ...result })))
    .onConflict((conflict) => conflict.column('digest').doUpdateSet(result))
    .execute();
}
