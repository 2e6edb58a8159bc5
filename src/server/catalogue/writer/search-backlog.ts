import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'kysely';
import { batchesOf } from '#server/platform/batches.ts';
import { withBulkSession } from '#server/platform/db/bulk.ts';
import { forgetFact, readFact, writeFact } from '#server/platform/db/facts.ts';
import { reviseAll } from '#server/platform/db/revision.ts';
import {
  indexAllForSearch,
  removeAllFromSearch,
  settleSearchIndex,
  tidySearchIndex,
  withoutTidying,
} from '#server/platform/db/search.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { newId } from '#server/platform/ids.ts';
import { repeat } from '#server/platform/repeat.ts';
import type { Shop } from '#server/platform/shop.ts';
import { indexProducts, readWhole } from './derived.ts';

// New words for old products are the longest part of publishing, and cannot be written ahead, where
// they would show. When they are many, the transaction only notes them, and they follow it.

export const MOST_INDEXED_AT_ONCE = 2000;
const KEYS_PER_TURN = 500;
/** Longer than a writer in another process takes to try again. */
const GAP_MS = 10;
const REPAIR_EVERY_MS = 5 * 60_000;
const FACT = 'unindexed:';

type Index = (trx: Db, keys: number[]) => Promise<void>;

const reindexProducts: Index = async (trx, keys) => indexProducts(trx, await readWhole(trx, keys));

/** Answers the backlog's name, unless the staged words are few enough to go in with their products. */
export async function deferStagedWords(trx: Db): Promise<string | undefined> {
  const { rows } = await sql<{ key: number }>`
    select product_key as key from staged_documents order by product_key`.execute(trx);
  if (rows.length <= MOST_INDEXED_AT_ONCE) return undefined;
  const name = FACT + newId();
  await writeFact(trx, name, JSON.stringify(rows.map(({ key }) => key)));
  return name;
}

/** The staged words serve for a product that nothing has touched since it was published. */
async function indexStaged(trx: Db, keys: number[]): Promise<void> {
  const listed = sql`in (${sql.raw(keys.join())})`;
  const { rows } = await sql<{ key: number }>`
    select key from staged_keys as seen where key ${listed} and exists (
      select 1 from products where key = seen.key and id = seen.id and version = seen.version + 1)
  `.execute(trx);
  const untouched = new Set(rows.map(({ key }) => key));
  if (untouched.size > 0) {
    const among = sql`in (${sql.raw([...untouched].join())})`;
    const documents = sql`select * from staged_documents where product_key ${among} order by 1`;
    await removeAllFromSearch(trx, among);
    await indexAllForSearch(trx, documents);
  }
  await reindexProducts(
    trx,
    keys.filter((key) => !untouched.has(key)),
  );
}

/** Doing it twice, or from two processes at once, does no harm. */
async function workOff(
  session: Db,
  name: string,
  index: Index,
  signal?: AbortSignal,
): Promise<void> {
  const keys = JSON.parse((await readFact(session, name)) ?? '[]') as number[];
  for (const batch of batchesOf(keys, KEYS_PER_TURN)) {
    await pause(GAP_MS, undefined, { signal });
    await session.transaction().execute((trx) => withoutTidying(trx, () => index(trx, batch)));
    await settleSearchIndex(session);
  }
  await session.transaction().execute(async (trx) => {
    await reviseAll(trx);
    await forgetFact(trx, name);
  });
}

export function indexDeferredWords(session: Db, name: string, signal?: AbortSignal): Promise<void> {
  return workOff(session, name, indexStaged, signal);
}

/** Changes no result. What it leaves undone, later writes do bit by bit. */
export async function settleSearch(session: Db, signal?: AbortSignal): Promise<void> {
  await settleSearchIndex(session);
  while (await tidySearchIndex(session)) await pause(GAP_MS, undefined, { signal });
}

/** Finishes the backlogs of imports that were stopped or killed after their commit. */
export async function repairSearch(db: Db, signal?: AbortSignal): Promise<void> {
  const backlogs = db.selectFrom('facts').select('name').where('name', 'like', `${FACT}%`);
  for (const { name } of await backlogs.execute()) {
    await withBulkSession(db, (session) => workOff(session, name, reindexProducts, signal));
  }
}

/** Repairs at once, then now and again. Answers the way to stop. */
export function startSearchRepairs({ db, warn }: Pick<Shop, 'db' | 'warn'>): () => Promise<void> {
  return repeat((signal) => repairSearch(db, signal), {
    firstMs: 0,
    everyMs: REPAIR_EVERY_MS,
    onFault: (error) => {
      warn(error, 'The search index could not be brought up to date');
    },
  });
}
