import { expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import { detailOf, perform, sheetOf } from '#tests/support/import-calls.ts';
import { rowsXml, workbookOf } from '#tests/support/workbooks.ts';

const api = useApi();

const WORKBOOK = await workbookOf([
  { name: 'Garde', rows: rowsXml(['Tarif de mars']) },
  { name: 'Chiens', rows: rowsXml(['Réf;Nom;Prix;Stock', 'A1;Laisse;12;4']) },
  { name: 'Vide', rows: '' },
  { name: 'Félins', rows: rowsXml(['Nos chats', 'Prix;Nom', '9;Nid', 'cher;Bol']) },
]);

async function send(bytes, sheet) {
  const admin = await api.admin();
  const query = sheet === undefined ? '' : `?${new URLSearchParams({ sheet })}`;
  return { admin, ...(await admin.upload(bytes, { to: `/api/imports${query}` })) };
}

test('the likeliest tab is read, and the others are offered in their order', async () => {
  const { body } = await send(WORKBOOK);
  expect(body.sheet).toMatchObject({
    name: 'Chiens',
    others: [
      { name: 'Garde', listsProducts: false },
      { name: 'Félins', listsProducts: true },
    ],
  });
});

test('a chosen tab is imported by its own columns and rows', async () => {
  const { admin, body: draft } = await send(WORKBOOK, 'felins');
  expect(draft.sheet).toMatchObject({ name: 'Félins', headerRow: 2 });
  await perform(admin, draft, 'preview', {});
  await perform(admin, draft, 'apply');
  const { body: products } = await admin.get('/api/products');
  expect(products).toMatchObject([{ name: 'Nid', price: 9 }]);
  const { body: errors } = await detailOf(admin, draft, 'remarks');
  expect(errors).toMatchObject([{ row: 4, column: 'Prix' }]);
});

test.each([
  ['a workbook', WORKBOOK, 'Choisissez parmi « Garde », « Chiens », « Félins ».'],
  ['a CSV file', sheetOf('Nom;Prix', 'Os;2'), "il n'a pas de feuilles"],
])('a tab that %s lacks is refused', async (_, bytes, cause) => {
  const { status, body } = await send(bytes, 'Oiseaux');
  expect([status, body.message]).toEqual([400, expect.stringContaining(cause)]);
});
