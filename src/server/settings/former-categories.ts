// Links to a category are shared and bookmarked, so its former names go on leading to it.
import {
  findCategory,
  renameInFilter,
  type Category,
  type CategoryRename,
} from '#domain/catalogue/categories.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { writeSettings } from './store.ts';

/** Each name that is no longer in use, and what its category is called today. */
export async function readFormerCategories(db: Db): Promise<CategoryRename[]> {
  const row = await db
    .selectFrom('settings')
    .select('value')
    .where('name', '=', 'formerCategories')
    .executeTakeFirst();
  return JSON.parse(row?.value ?? '[]') as CategoryRename[];
}

export async function recordRenames(
  trx: Db,
  renames: readonly CategoryRename[],
  tree: readonly Category[],
): Promise<void> {
  const earlier = await readFormerCategories(trx);
  const followed = earlier.map(({ from, to }) => ({ from, to: renameInFilter(to, renames) }));
  const formerCategories = [...followed, ...renames].flatMap(({ from, to }) => {
    const today = findCategory(to, tree);
    const isFormer = today !== undefined && findCategory(from, tree) === undefined;
    return isFormer ? [{ from, to: today }] : [];
  });
  await writeSettings(trx, { formerCategories });
}
