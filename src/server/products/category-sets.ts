import {
  findCategory,
  namesCoveredBy,
  splitCategoryFilter,
  type Category,
} from '#domain/categories.ts';
import type { Db } from '../db/tables.ts';
import { parseList } from './stored-lists.ts';

/**
 * A combination of categories, shared by all the products that have it. A shop has few of them
 * however many products it sells, so a category filter is a list of keys that an index can check.
 */
export interface CategorySet {
  key: number;
  names: string[];
}

export async function readCategorySets(db: Db): Promise<CategorySet[]> {
  const rows = await db.selectFrom('category_sets').selectAll().execute();
  return rows.map(({ key, names }) => ({ key, names: parseList(names) }));
}

/** The set's key; it is created on first use. */
export async function keyOfCategorySet(trx: Db, categories: readonly string[]): Promise<number> {
  const names = JSON.stringify(categories);
  const sets = await trx.selectFrom('category_sets').selectAll().orderBy('key').execute();
  const known = sets.find((set) => set.names === names);
  if (known) return known.key;
  const key = (sets.at(-1)?.key ?? 0) + 1;
  await trx.insertInto('category_sets').values({ key, names }).execute();
  return key;
}

/** The keys of the sets that a filter such as `Chien_Croquettes` lets through. */
export async function categorySetsMatching(
  db: Db,
  filter: string,
  tree: readonly Category[],
): Promise<number[]> {
  const demands = splitCategoryFilter(filter).map((typed) => {
    const name = findCategory(typed, tree);
    return name === undefined ? [] : namesCoveredBy(name, tree);
  });
  return (await readCategorySets(db))
    .filter(({ names }) => demands.every((anyOf) => anyOf.some((name) => names.includes(name))))
    .map(({ key }) => key);
}
