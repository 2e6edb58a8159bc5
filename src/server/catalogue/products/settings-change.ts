import type { Transaction } from 'kysely';
import { findCategory, type CategoryRename } from '#domain/catalogue/categories.ts';
import { adminSettingsMessages } from '#domain/messages/admin-settings.ts';
import { catalogueMessages } from '#domain/messages/catalogue.ts';
import type { ShopSettings } from '#domain/settings/settings.ts';
import { fold } from '#domain/shared/text.ts';
import { indexForSearch } from '#server/platform/db/search.ts';
import { sortKeyOf } from '#server/platform/db/sort-key.ts';
import type { Database, Db } from '#server/platform/db/tables.ts';
import { conflict, refuseIfInvalid } from '#server/platform/http/refusals.ts';
import { readCategorySets, type CategorySet } from './category-sets.ts';
import { roundSalePrices } from './sale-price.ts';
import { documentOf } from './search-terms.ts';
import { forgetWords, learnWords } from './search-vocabulary.ts';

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

/** A product is sorted and found by the names of its categories, among other words. */
async function refreshProducts(trx: Db, { key: set, names }: CategorySet): Promise<void> {
  await trx
    .updateTable('products')
    .set((row) => ({ sort_category: sortKeyOf(names.join(' ')), version: row('version', '+', 1) }))
    .where('category_set', '=', set)
    .execute();
  const inSet = trx.selectFrom('products').where('category_set', '=', set);
  for (const product of await inSet.select(['key', 'active', 'name', 'description']).execute()) {
    const sizes = await trx
      .selectFrom('product_sizes')
      .select(['name', 'price', 'sku', 'barcode', 'weight'])
      .where('product_key', '=', product.key)
      .execute();
    const document = documentOf({ ...product, category: names, sizes });
    await indexForSearch(trx, product.key, document);
    await forgetWords(trx, product.key);
    await learnWords(trx, product, [...document.name, ...document.details]);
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
    await trx
      .updateTable('category_sets')
      .set({ names: JSON.stringify(names) })
      .where('key', '=', set.key)
      .execute();
    if (fold(names.join(' ')) !== fold(set.names.join(' '))) {
      await refreshProducts(trx, { key: set.key, names });
    }
  }
}
