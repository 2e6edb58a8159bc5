import { DAY_MS } from '#domain/shared/dates.ts';
import { batchesOf } from '#server/platform/batches.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { pacer, type Breathe } from '#server/platform/pace.ts';
import { createCopyCache } from '#server/platform/pictures/copy-cache.ts';
import { repeat } from '#server/platform/repeat.ts';
import type { Shop } from '#server/platform/shop.ts';
import { shown, shownOrRecorded, unusedAmong } from './uses.ts';

// An open form, an exported sheet or an import's preview may name a picture without the database
// knowing. So an unused picture first waits, and is then retired: imports no longer find it, and
// every preview that did has expired by the time it is deleted.

export const UNUSED_DAYS = 30;
export const RETIRED_DAYS = 7;
const PICTURES_AT_ONCE = 500;
const FIRST_SWEEP_MS = 15 * 60_000;

async function noteUnused(db: Db, now: number, breathe: Breathe): Promise<void> {
  const pictures = await db.selectFrom('pictures').select('id').execute();
  const unused = await unusedAmong(db, pictures, shownOrRecorded, breathe);
  for (const { id } of await db.selectFrom('unused_pictures').select('id').execute()) {
    const isStillUnused = unused.delete(id);
    if (!isStillUnused) await db.deleteFrom('unused_pictures').where('id', '=', id).execute();
    await breathe();
  }
  for (const ids of batchesOf([...unused], PICTURES_AT_ONCE)) {
    await db
      .insertInto('unused_pictures')
      .columns(['id', 'is_retired', 'since'])
      .expression(
        db
          .selectFrom('pictures')
          .select((row) => ['id', row.lit(0).as('is_retired'), row.lit(now).as('since')])
          .where('id', 'in', ids),
      )
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  await db
    .updateTable('unused_pictures')
    .set({ is_retired: 1, since: now })
    .where('is_retired', '=', 0)
    .where('since', '<=', now - UNUSED_DAYS * DAY_MS)
    .execute();
}

/** Looks again in the writer's turn, as a save may have taken one of them since the first look. */
async function deleteSome(trx: Db, now: number, breathe: Breathe): Promise<string[]> {
  const due = await trx
    .selectFrom('unused_pictures')
    .select('id')
    .where('is_retired', '=', 1)
    .where('since', '<=', now - RETIRED_DAYS * DAY_MS)
    .limit(PICTURES_AT_ONCE)
    .execute();
  const ids = [...(await unusedAmong(trx, due, shown, breathe))];
  if (ids.length === 0) return ids;
  await trx.deleteFrom('picture_sources').where('picture_id', 'in', ids).execute();
  await trx.deleteFrom('pictures').where('id', 'in', ids).execute();
  return ids;
}

/** Deletes the pictures that nothing has used for long enough, with their resized copies. */
export async function sweepPictures(shop: Shop, signal?: AbortSignal): Promise<void> {
  const [now, breathe] = [shop.now(), pacer(signal)];
  await noteUnused(shop.db, now, breathe);
  for (;;) {
    const ids = await shop.db.transaction().execute((trx) => deleteSome(trx, now, breathe));
    if (ids.length === 0) return;
    await createCopyCache(shop).forget(ids);
  }
}

export function startPictureSweeps(shop: Shop): () => Promise<void> {
  return repeat((signal) => sweepPictures(shop, signal), {
    firstMs: FIRST_SWEEP_MS,
    everyMs: DAY_MS,
    onFault: (error) => {
      shop.warn(error, 'Unused pictures could not be deleted');
    },
  });
}
