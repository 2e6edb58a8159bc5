import { expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import { applied, detailOf, previewed, sheetOf } from '#tests/support/import-calls.ts';

const api = useApi();

// More than one stored page of unknown categories, then two negative stocks and a missing one.
const SHEET = sheetOf(
  'Nom;Prix;Stock;Catégorie',
  ...Array.from({ length: 501 }, (_, rank) => `Jouet ${rank};5;1;Rayon ${rank}`),
  'Laisse;12;-3;Chien',
  'Gamelle;8;;Chien',
  'Collier;9;-1200;Chien',
);

test.each([previewed, applied])('the rarest warnings come first (%#)', async (reach) => {
  const admin = await api.admin();
  const started = await reach(admin, SHEET);
  const read = async (path) => (await detailOf(admin, started, path)).body;
  const rowsOf = async (query) =>
    (await read(`remarks?kind=warning&${query}`)).map(({ row }) => row);

  const groups = await read('warning-groups');
  expect(groups).toMatchObject([
    { count: 1, first: { row: 504, column: 'Stock' } },
    { count: 2, first: { row: 503, column: 'Stock' } },
    { count: 501, first: { row: 2, column: 'Catégorie' } },
  ]);
  expect(await rowsOf(`group=${groups[1].group}`)).toEqual([503, 505]);
  expect(await rowsOf(`group=${groups[2].group}&limit=500&page=2`)).toEqual([502]);
  expect(await rowsOf('group=4')).toEqual([]);
});

test('warnings are grouped by kind, and by text where they were stored without one', async () => {
  const admin = await api.admin();
  const rows = ['A;5;;Lune', 'B;5;;Mars, Vénus', 'C;5;;Lune'];
  const done = await applied(admin, sheetOf('Nom;Prix;Stock;Catégorie', ...rows));
  const read = async (path) => (await detailOf(admin, done, path)).body;
  const counts = async () => (await read('warning-groups')).map(({ count }) => count);
  const listed = await read('remarks?kind=warning');
  expect(Object.keys(listed[0])).toEqual(['row', 'column', 'message']);
  expect(await counts()).toEqual([3, 3]);

  const pages = api.db.updateTable('import_pages').where('list', '=', 'warning');
  await pages.set({ entries: JSON.stringify(listed) }).execute();
  expect(await counts()).toEqual([1, 2, 3]);
  expect(await read('remarks?kind=warning')).toEqual(listed);
});
