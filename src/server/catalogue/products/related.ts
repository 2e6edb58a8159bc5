import { sql } from 'kysely';
import { prepared, type Slots } from '#server/platform/db/prepared.ts';
import { revisionOf } from '#server/platform/db/revision.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { JsonPage } from '#server/platform/http/answers.ts';
import type { Handlers } from '#server/platform/http/handler.ts';
import type { Shop } from '#server/platform/shop.ts';
import { readSettings } from '#server/settings/store.ts';
import { readCategorySets } from './category-sets.ts';
import { readSummariesJson } from './read.ts';
import { closestSets } from './related-sets.ts';
import type { ProductRow } from './tables.ts';

const MAX_RELATED = 4;

type Priced = Pick<ProductRow, 'key' | 'sale_price'>;
type Neighbourhood = Priced & { set: number };

const selectProduct = prepared((db, { id }: Slots<{ id: string }>) =>
  db
    .selectFrom('products')
    .select(['key', 'sale_price', 'category_set', 'active', revisionOf('listing').as('revision')])
    .where('id', '=', id),
);

/** Walks a set's index away from a price, so that few rows are read. */
function sideOf(
  comparison: '>=' | '<',
  direction: 'asc' | 'desc',
): (db: Db, around: Neighbourhood) => Promise<Priced[]> {
  return prepared((db, around: Slots<Neighbourhood>) =>
    db
      .selectFrom('products')
      .select(['key', 'sale_price'])
      .where('active', '=', 1)
      .where('category_set', '=', around.set)
      .where('sale_price', comparison, around.sale_price)
      .where('stock', '!=', 0)
      .where('key', '!=', around.key)
      .orderBy('sale_price', direction)
      .orderBy('key', direction)
      .limit(sql.lit(MAX_RELATED)),
  );
}

const selectDearer = sideOf('>=', 'asc');
const selectCheaper = sideOf('<', 'desc');

async function nearestInPrice(db: Db, around: Neighbourhood): Promise<number[]> {
  const gap = ({ sale_price: price }: Priced): number => Math.abs(price - around.sale_price);
  return [...(await selectDearer(db, around)), ...(await selectCheaper(db, around))]
    .sort((one, other) => gap(one) - gap(other))
    .map(({ key }) => key);
}

async function readClosestSets(db: Db, set: number): Promise<number[]> {
  const { categories } = await readSettings(db);
  const sets = await readCategorySets(db);
  const names = sets.find(({ key }) => key === set)?.names ?? [];
  return closestSets(names, sets, categories).map(({ key }) => key);
}

export function relatedHandlers({ db }: Shop): Handlers<'listRelatedProducts'> {
  const snapshot = db.transaction().setAccessMode('read only');
  const closestBySet = new Map<number, { revision: number; sets: number[] }>();

  async function findRelated(trx: Db, id: string): Promise<number[]> {
    const [product] = await selectProduct(trx, { id });
    if (product?.active !== 1) return [];
    const { key, sale_price, category_set: ownSet, revision } = product;

    const known = closestBySet.get(ownSet);
    const sets = known?.revision === revision ? known.sets : await readClosestSets(trx, ownSet);
    closestBySet.set(ownSet, { revision, sets });

    const keys: number[] = [];
    for (const set of sets) {
      keys.push(...(await nearestInPrice(trx, { set, key, sale_price })));
      if (keys.length >= MAX_RELATED) break;
    }
    return keys.slice(0, MAX_RELATED);
  }

  return {
    listRelatedProducts: ({ params }) =>
      snapshot.execute(async (trx) => {
        const keys = await findRelated(trx, params.id);
        return new JsonPage((await readSummariesJson(trx, keys)).json, keys.length);
      }),
  };
}
