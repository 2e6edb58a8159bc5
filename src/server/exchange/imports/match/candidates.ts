import { sql } from 'kysely';
import { barcodesOf } from '#domain/catalogue/comparison-keys.ts';
import { fold } from '#domain/shared/text.ts';
import { batchesOf } from '#server/platform/batches.ts';
import { isAmong, listedNumbers } from '#server/platform/db/json.ts';
import { sortKeyOf } from '#server/platform/db/sort-key.ts';
import type { Db } from '#server/platform/db/tables.ts';
import type { Breathe } from '#server/platform/pace.ts';
import { isParentAlias, parentAlias, skuOfParent } from '../aliases.ts';
import type { KnownProduct } from '../plan.ts';
import { catalogueBatches, knownProductBatches } from './known.ts';
import { targetOf, type Entry, type Target } from './model.ts';

const VALUES_AT_ONCE = 1000;
/** Looking a file's product up costs about as much as reading this many of the shop's. */
const LOOKUP_COST = 2;

interface Lookup {
  table: 'products' | 'product_sizes' | 'product_aliases';
  column: string;
  valuesOf: (entry: Entry) => string[];
}

const skusOf = ({ lines }: Entry): string[] => lines.map(({ sku }) => sku).filter(Boolean);

const LOOKUPS: Lookup[] = [
  { table: 'products', column: 'id', valuesOf: ({ listed }) => [listed.id ?? ''] },
  { table: 'products', column: 'sort_name', valuesOf: ({ name }) => [sortKeyOf(name)] },
  {
    table: 'product_sizes',
    column: 'folded_sku',
    valuesOf: (entry) => [
      ...skusOf(entry),
      ...entry.aliases.filter(isParentAlias).map(skuOfParent),
    ],
  },
  {
    table: 'product_sizes',
    column: 'barcode',
    valuesOf: ({ lines }) => lines.flatMap(({ barcode }) => barcodesOf(barcode)),
  },
  {
    table: 'product_aliases',
    column: 'alias',
    valuesOf: (entry) => [...entry.aliases, ...skusOf(entry).map(parentAlias)],
  },
];

/** Every product that shares an id, a name, a SKU, a barcode or an alias with the file. */
async function findKeys(db: Db, entries: readonly Entry[], breathe: Breathe): Promise<Set<number>> {
  const keys = new Set<number>();
  for (const { table, column, valuesOf } of LOOKUPS) {
    const distinct = new Set<string>();
    for (const entry of entries) {
      await breathe();
      for (const value of valuesOf(entry)) if (value !== '') distinct.add(value);
    }
    for (const values of batchesOf([...distinct], VALUES_AT_ONCE)) {
      const batch = sql.val(JSON.stringify(values));
      const rows = await db
        .selectFrom(table)
        .select(sql.ref<number>(table === 'products' ? 'key' : 'product_key').as('key'))
        .where(isAmong(db, column, batch))
        .execute();
      for (const { key } of rows) keys.add(key);
      await breathe();
    }
  }
  return keys;
}

async function targetsOf(db: Db, products: readonly KnownProduct[]): Promise<Iterable<Target>> {
  const targets = new Map(products.map((one) => [one.key, targetOf(fold(one.product.name), one)]));
  const listed = listedNumbers(db, sql.val(JSON.stringify([...targets.keys()])));
  const isOfBatch = sql<boolean>`product_key in (select listed.value from ${listed})`;
  const aliases = await db
    .selectFrom('product_aliases')
    .select(['product_key', 'alias'])
    .where(isOfBatch)
    .execute();
  for (const { product_key: key, alias } of aliases) targets.get(key)?.aliases.push(alias);
  const bases = await db
    .selectFrom('product_bases')
    .select(['product_key', 'terms'])
    .where(isOfBatch)
    .execute();
  for (const { product_key: key, terms } of bases) {
    const target = targets.get(key);
    if (target) target.base = terms;
  }
  return targets.values();
}

/** The products that the file may be about, in key order: for a long file, the whole catalogue. */
export async function readCandidates(
  db: Db,
  entries: readonly Entry[],
  breathe: Breathe,
): Promise<Target[]> {
  const last = await db
    .selectFrom('products')
    .select('key')
    .orderBy('key', 'desc')
    .limit(1)
    .executeTakeFirst();
  const batches =
    entries.length * LOOKUP_COST >= (last?.key ?? 0)
      ? catalogueBatches(db)
      : knownProductBatches(db, await findKeys(db, entries, breathe));
  const targets: Target[] = [];
  for await (const batch of batches) {
    targets.push(...(await targetsOf(db, batch)));
    await breathe();
  }
  return targets;
}
