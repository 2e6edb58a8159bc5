import type { Transaction } from 'kysely';
import { findCategory } from '#domain/categories.ts';
import { catalogueMessages } from '#domain/messages/catalogue.ts';
import type { ShopSettings } from '#domain/settings.ts';
import type { Database } from '../db/tables.ts';
import { conflict } from '../http/refusals.ts';
import { readCategorySets } from './category-sets.ts';
import { lockCatalogue } from './write.ts';

/**
 * Gives the products the categories' new spelling, and refuses to lose a category that is in use.
 * Nothing else follows the settings: search words are folded, and sale prices are not rounded.
 */
export async function applySettingsToCatalogue(
  trx: Transaction<Database>,
  before: ShopSettings,
  after: ShopSettings,
): Promise<void> {
  if (JSON.stringify(before.categories) === JSON.stringify(after.categories)) return;
  await lockCatalogue(trx);
  await trx
    .deleteFrom('category_sets')
    .where('key', 'not in', trx.selectFrom('products').select('category_set').distinct())
    .execute();

  const respell = (name: string): string => {
    const spelling = findCategory(name, after.categories);
    if (spelling !== undefined) return spelling;
    const message = catalogueMessages.categoryInUse(name);
    throw conflict('category_in_use', message, { fields: { categories: message } });
  };
  for (const { key, names } of await readCategorySets(trx)) {
    await trx
      .updateTable('category_sets')
      .set({ names: JSON.stringify(names.map(respell)) })
      .where('key', '=', key)
      .execute();
  }
}
