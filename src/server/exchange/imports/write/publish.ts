import { categoryNames } from '#domain/catalogue/categories.ts';
import { importWritingMessages as messages } from '#domain/messages/import-writing.ts';
import { keysOfCategorySets } from '#server/catalogue/products/category-sets.ts';
import { roundSalePrices } from '#server/catalogue/products/sale-price.ts';
import { parseList } from '#server/catalogue/products/stored-lists.ts';
import { batchesOf } from '#server/platform/batches.ts';
import {
  insertRows,
  refreshStatistics,
  revise,
  withoutTriggers,
} from '#server/platform/db/bulk.ts';
import { isUniqueViolation } from '#server/platform/db/errors.ts';
import { withoutTidying } from '#server/platform/db/search.ts';
import type { Db } from '#server/platform/db/tables.ts';
import type { Breathe } from '#server/platform/pace.ts';
import { readSettings } from '#server/settings/store.ts';
import { deferStagedWords, indexDeferredWords, settleSearch } from './search-backlog.ts';
import type { Stage } from './stage.ts';
import { STAGED_TABLES } from './staged-tables.ts';
import { catalogueChanged } from './staleness.ts';
import { countStagedWords, keyRange, SEARCH_STEPS, STEPS } from './statements.ts';

/** Keeps each statement far from PostgreSQL's time limit. */
const PRODUCTS_PER_STATEMENT = 20_000;
const PRODUCTS_WORTH_STATISTICS = 1000;
const WRITTEN_TABLES = [
  'products',
  'product_sizes',
  'product_json',
  'product_search',
  'product_words',
  'product_changes',
  'product_aliases',
  'product_bases',
  'stock_movements',
  'vocabulary',
];

export interface Publication {
  signal: AbortSignal | undefined;
  breathe: Breathe;
  /** Whether tables may outgrow their statistics. Those of an emptied table would mislead instead. */
  grows: boolean;
  /** Stages again what has moved. It runs before the writer's turn, so that little is left for it. */
  catchUp: (db: Db) => Promise<void>;
  /** In the transaction, before and after the products are written. */
  open: (trx: Db) => Promise<unknown>;
  close: (trx: Db) => Promise<void>;
}

async function resolveSets(trx: Db, { sets }: Stage): Promise<void> {
  const known = new Set(categoryNames((await readSettings(trx)).categories));
  const gone = [...sets.keys()].flatMap(parseList).find((name) => !known.has(name));
  if (gone !== undefined) throw catalogueChanged(messages.categoryGone(gone));
  const realKeys = await keysOfCategorySets(trx, sets.keys());
  const rows = [...sets].map(([names, key]) => ({ key, real_key: realKeys.get(names) }));
  await insertRows(trx, 'staged_set_keys', rows);
}

/** Answers the name of the search backlog, if it leaves one. */
async function copyStaged(trx: Db, stage: Stage, breathe: Breathe): Promise<string | undefined> {
  const keys = Array.from(Int32Array.from(stage.keys).sort());
  const ranges = [...batchesOf(keys, PRODUCTS_PER_STATEMENT)].map((batch) =>
    keyRange(batch[0] ?? 0, batch.at(-1) ?? 0),
  );
  await resolveSets(trx, stage);
  await stage.writeVocabulary(trx);
  const backlog = await deferStagedWords(trx);
  const runSteps = async (): Promise<void> => {
    for (const step of backlog ? STEPS : [...STEPS, ...SEARCH_STEPS]) {
      for (const range of ranges) {
        await step(trx, range);
        await breathe();
      }
    }
  };
  await withoutTriggers(trx, async () => {
    for (const topic of ['shop', 'listing', 'words'] as const) await revise(trx, topic);
    await withoutTidying(trx, runSteps);
    await countStagedWords(trx);
  }).catch((error: unknown) => {
    // Of all that is unique, only a SKU can have been taken meanwhile.
    throw isUniqueViolation(error) ? catalogueChanged(messages.skuTaken) : error;
  });
  const { priceDecimals } = await readSettings(trx);
  if (priceDecimals !== stage.decimals) await roundSalePrices(trx, priceDecimals);
  return backlog;
}

/** Makes all that is staged the catalogue, in one transaction. */
export async function publish(session: Db, stage: Stage, publication: Publication): Promise<void> {
  const { signal, breathe, catchUp, open, close } = publication;
  const isLarge = stage.keys.size >= PRODUCTS_WORTH_STATISTICS;
  await stage.writeVocabulary(session);
  if (isLarge) await refreshStatistics(session, STAGED_TABLES);
  await catchUp(session);

  const backlog = await session.transaction().execute(async (trx) => {
    await open(trx);
    await catchUp(trx);
    const left = stage.keys.size > 0 ? await copyStaged(trx, stage, breathe) : undefined;
    await close(trx);
    return left;
  });
  // The work is done by now, and the server or PostgreSQL will see to these if they fail.
  if (backlog) await indexDeferredWords(session, backlog, signal).catch(() => undefined);
  await settleSearch(session, signal).catch(() => undefined);
  if (isLarge && publication.grows)
    await refreshStatistics(session, WRITTEN_TABLES).catch(() => undefined);
}
