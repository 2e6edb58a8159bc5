import { expect } from 'vitest';
import { callsAs } from '#tests/support/admin-calls.ts';
import { test } from '#tests/support/browser.ts';
import { openBooks } from '#tests/support/money.ts';
import { see, seeNo, seePath } from '#tests/support/see.ts';

test('the owner ticks a short payment, settles its flag, then corrects and exports the journal', async ({
  shop,
  admin,
  openPage,
}) => {
  const api = callsAs(shop, admin);
  await api.put('/api/settings', { taxRate: 0, shippingFee: 0 });
  const books = await openBooks(api, 50);
  await books.parcel('Rapide', 'pay');
  const shipped = await books.parcel('Rapide');
  await books.parcel('Rapide', 'refuse');
  const page = await openPage('phone', { as: admin });
  const button = (name) => page.getByRole('button', { name });
  const heading = (name) => page.getByRole('heading', { name });

  await page.goto('/admin/money');
  await see(heading(/Rapide vous doit 50,00/));
  await page.getByRole('link', { name: 'Enregistrer un versement' }).click();
  for (const number of [1, 2, 3])
    await page.getByRole('checkbox', { name: `N° ${number}` }).check();
  await page.getByLabel('Frais par colis livré').fill('7');
  await page.getByLabel('Frais de la commande n° 3').fill('3');
  await page.getByLabel('Somme réellement reçue').fill('80');
  await button('Enregistrer').click();
  await see(heading(/Il manque 3,00/));
  await button("Enregistrer avec l'écart").click();
  await seePath(page, '/admin/money');
  expect(await books.statusOf(shipped)).toBe('delivered');

  await button(/Régler/).click();
  await page.getByRole('radio', { name: /en perte/ }).check();
  await button('Inscrire au journal').click();
  await see(heading('Rapide ne vous doit rien'));
  await seeNo(heading(/anomalie/));

  await page
    .getByRole('link', { name: /Retenu par le transporteur 3,00/ })
    .first()
    .click();
  await button(/Corriger/).click();
  await page.getByLabel('Montant exact').fill('2');
  await page.getByLabel('Motif').fill('Un dinar promis');
  await button('Inscrire au journal').click();
  await see(page.getByText(/Corrigée : 2,00/));
  expect(await books.flags()).toEqual([['short', 1]]);
  const [download] = await Promise.all([page.waitForEvent('download'), button(/Excel/).click()]);
  expect(download.suggestedFilename()).toBe('journal.xlsx');
});
