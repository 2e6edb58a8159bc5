import { expect, test } from 'vitest';
import { JOURNAL_DAYS } from '#domain/exchange/import-undo.ts';
import { importMessages as messages } from '#domain/messages/import.ts';
import { DAY_MS } from '#domain/shared/dates.ts';
import { useApi } from '#tests/support/api.ts';
import { applied, detailOf, sheetOf } from '#tests/support/import-calls.ts';

const api = useApi();

/** A product with a warning, and a refused row. */
const sheet = (sku) =>
  sheetOf(
    'Réf;Nom;Prix;Stock;Catégorie',
    `${sku};Laisse ${sku};12;-1;Chien`,
    'X;Bocal;cher;1;Chat',
  );

async function listsOf({ _id }) {
  const pages = api.db.selectFrom('import_pages').select('list').where('import_id', '=', _id);
  return (await pages.orderBy('list').execute()).map(({ list }) => list);
}

test("an import's lists expire with its journal, and its summary stays", async () => {
  const old = await applied(await api.admin(), sheet('A'));
  api.clock.advance((JOURNAL_DAYS - 1) * DAY_MS);
  const recent = await applied(await api.admin(), sheet('B'));
  expect(await listsOf(old)).toEqual(['error', 'refused', 'warning']);

  api.clock.advance(2 * DAY_MS);
  const admin = await api.admin();
  for (const path of ['changes', 'remarks', 'remarks?kind=warning', 'refused']) {
    expect(await detailOf(admin, old, path)).toMatchObject({
      status: 409,
      body: { code: 'import_expired', message: messages.expired(JOURNAL_DAYS) },
    });
    expect((await detailOf(admin, recent, path)).status).toBe(200);
  }

  await applied(admin, sheet('C'));
  expect(await listsOf(old)).toEqual([]);
  expect(await listsOf(recent)).toEqual(['error', 'refused', 'warning']);
  expect((await admin.get(`/api/imports/${old._id}`)).body).toEqual(old);
});
