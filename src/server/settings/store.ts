import type { CategoryRename } from '#domain/catalogue/categories.ts';
import { DEFAULT_SETTINGS, type ShopSettings } from '#domain/settings/settings.ts';
import { prepared } from '#server/platform/db/prepared.ts';
import type { Db } from '#server/platform/db/tables.ts';

const selectSettings = prepared((db) => db.selectFrom('settings').select(['name', 'value']));

/** Read afresh each time, so that a change made by another process counts at once. */
export async function readSettings(db: Db): Promise<ShopSettings> {
  const rows = await selectSettings(db, {});
  const saved = rows
    .filter(({ name }) => name in DEFAULT_SETTINGS)
    .map(({ name, value }): [string, unknown] => [name, JSON.parse(value)]);
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(saved) };
}

export async function writeSettings(
  db: Db,
  changes: Partial<ShopSettings & { formerCategories: CategoryRename[] }>,
): Promise<void> {
  const rows = Object.entries(changes).map(([name, value]) => ({
    name,
    value: JSON.stringify(value),
  }));
  if (rows.length === 0) return;
  await db
    .insertInto('settings')
    .values(rows)
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet((row) => ({ value: row.ref('excluded.value') })),
    )
    .execute();
}
