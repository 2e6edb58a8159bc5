import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from 'kysely';
import { findCategory, type CategoryRename } from '#domain/catalogue/categories.ts';
import { adminSettingsMessages } from '#domain/messages/admin-settings.ts';
import { catalogueMessages } from '#domain/messages/catalogue.ts';
import type { ShopSettings } from '#domain/settings/settings.ts';
import { fold } from '#domain/shared/text.ts';
import { batchesOf } from '#server/platform/batches.ts';
import { sortKeyOf } from '#server/platform/db/sort-key.ts';
import type { Database, Db } from '#server/platform/db/tables.ts';
import { conflict, refuseIfInvalid } from '#server/platform/http/refusals.ts';
import { readWhole } from '../writer/derived.ts';
import { PRODUCTS_AT_ONCE } from '../writer/rows.ts';
import { amendProducts, writeProducts } from '../writer/write.ts';
import { readCategorySets, type CategorySet } from './category-sets.ts';
import { roundSalePrices } from './sale-price.ts';

/** The new names by the old ones, each in its own tree's spelling. */
function readRenames(
  renames: readonly CategoryRename[],
  before: ShopSettings,
  after: ShopSettings,
): Map<string, string> {
  const newNames = new Map<string, string>();
  for (const { from, to } of renames) {
    const oldName = findCategory(from, before.categories);
    const newName = findCategory(to, after.categories);
    if (oldName === undefined) {
      refuseIfInvalid({ categories: adminSettingsMessages.renameUnknown(from) });
    } else if (newName === undefined) {
      refuseIfInvalid({ categories: adminSettingsMessages.renameUnlisted(to) });
    } else newNames.set(oldName, newName);
  }
  return newNames;
}

/** A product shows the names of its categories, and is sorted and found by them. */
async function renameSet(trx: Db, set: CategorySet, names: string[]): Promise<void> {
  await trx
    .updateTable('category_sets')
    .set({ names: JSON.stringify(names) })
    .where('key', '=', set.key)
    .execute();
  const inSet = trx.selectFrom('products').select('key').where('category_set', '=', set.key);
  const products = await inSet.execute();
  if (fold(names.join(' ')) === fold(set.names.join(' '))) {
    await amendProducts(trx, products, { sort_category: sortKeyOf(names.join(' ')) });
    return;
  }
  for (const batch of batchesOf(products, PRODUCTS_AT_ONCE)) {
    const edits = (
      await readWhole(
        trx,
        batch.map(({ key }) => key),
      )
    ).map(({ row, product }) => ({
      key: row.key,
      id: row.id,
      version: row.version,
      isDemo: row.is_demo === 1,
      before: { ...product, category: set.names },
      after: product,
    }));
    await writeProducts(trx, edits);
  }
}

/**
 * Gives the products the categories' new names, and refuses to lose a category that is in use.
 * Their sale prices follow the decimals.
 */
export async function applySettingsToCatalogue(
  trx: Transaction<Database>,
  before: ShopSettings,
  after: ShopSettings,
  renames: readonly CategoryRename[],
): Promise<void> {
  if (before.priceDecimals !== after.priceDecimals) await roundSalePrices(trx, after.priceDecimals);
  if (JSON.stringify(before.categories) === JSON.stringify(after.categories)) return;
  const newNames = readRenames(renames, before, after);
  await trx
    .deleteFrom('category_sets')
    .where('key', 'not in', trx.selectFrom('products').select('category_set').distinct())
    .execute();

  const rename = (name: string): string => {
    const newName = newNames.get(name) ?? findCategory(name, after.categories);
    if (newName !== undefined) return newName;
    const message = catalogueMessages.categoryInUse(name);
    throw conflict('category_in_use', message, { fields: { categories: message } });
  };
  for (const set of await readCategorySets(trx)) {
    const names = [...new Set(set.names.map(rename))];
    if (!isDeepStrictEqual(names, set.names)) await renameSet(trx, set, names);
  }
}
