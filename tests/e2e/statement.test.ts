import { expect } from 'vitest';
import { callsAs } from '#tests/support/admin-calls.ts';
import { test } from '#tests/support/browser.ts';
import { openBooks } from '#tests/support/money.ts';
import { see } from '#tests/support/see.ts';
import { textXml, workbookOf } from '#tests/support/workbooks.ts';

test("the owner maps a courier's workbook, and records its short payment", async ({
  shop,
  admin,
  openPage,
}) => {
  const api = callsAs(shop, admin);
  await api.put('/api/settings', { taxRate: 0, shippingFee: 0 });
  const books = await openBooks(api, 50);
  const parcel = await books.parcel('Rapide');
  const rows = `<row>${textXml('Commande')}${textXml('Espèces')}</row><row><c><v>1</v></c><c><v>47.5</v></c></row>`;
  const page = await openPage('phone', { as: admin });
  const choose = (name, buffer) =>
    page
      .getByLabel('Choisir le relevé')
      .setInputFiles({ name, mimeType: 'application/octet-stream', buffer });

  await page.goto('/admin/money');
  await page.getByRole('link', { name: 'Importer un relevé' }).click();
  await page.getByLabel('Transporteur', { exact: true }).fill('rapide');
  await choose('releve.xlsx', await workbookOf([{ name: 'Relevé', rows }]));
  await see(page.getByText(/Indiquez la colonne du montant/));
  await page.getByLabel('Montant encaissé').selectOption('B · Espèces');
  await see(page.getByText(/Il manque 2,500/));
  await page.getByRole('button', { name: 'Enregistrer le versement' }).click();
  await see(page.getByText(/enregistré : 47,500/));
  expect([await books.statusOf(parcel), await books.flags()]).toEqual([
    'delivered',
    [['short', 2.5]],
  ]);
});
