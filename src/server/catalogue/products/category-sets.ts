import { categoryNames, namesCoveredBy } from '#domain/catalogue/categories.ts';
import { fold } from '#domain/shared/text.ts';
import { insertRows } from '#server/platform/db/bulk.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { readFormerCategories } from '#server/settings/former-categories.ts';
import { readSettings } from '#server/settings/store.ts';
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

/** The keys of sets, by their JSON lists of names. A set is created on first use. */
export async function keysOfCategorySets(
  trx: Db,
  lists: Iterable<string>,
): Promise<Map<string, number>> {
  const sets = await trx.selectFrom('category_sets').selectAll().orderBy('key', 'desc').execute();
  const keys = new Map(sets.map(({ key, names }) => [names, key]));
  const last = sets[0]?.key ?? 0;
  const added = [...lists]
    .filter((names) => !keys.has(names))
    .map((names, index) => ({ key: last + 1 + index, names }));
  await insertRows(trx, 'category_sets', added);
  for (const { key, names } of added) keys.set(names, key);
  return keys;
}

/** By a category's folded name, present or former: the keys of the sets that it shows. */
export type CategoryFinder = ReadonlyMap<string, () => number[]>;

export async function readCategoryFinder(db: Db): Promise<CategoryFinder> {
  const { categories } = await readSettings(db);
  const sets = await readCategorySets(db);
  const present = categoryNames(categories).map((name) => ({ from: name, to: name }));
  const keysOf = (name: string): number[] => {
    const covered = namesCoveredBy(name, categories);
    return sets
      .filter(({ names }) => names.some((one) => covered.includes(one)))
      .map(({ key }) => key);
  };
  const names = [...present.reverse(), ...(await readFormerCategories(db))];
  return new Map(names.map(({ from, to }) => [fold(from), () => keysOf(to)]));
}
