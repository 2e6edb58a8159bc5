import { describe, expect } from 'vitest';
import { callsAs } from '#tests/support/admin-calls.ts';
import { test } from '#tests/support/browser.ts';
import { place, sell } from '#tests/support/orders.ts';
import { see, seeCount, seeNo, seePath, seeText } from '#tests/support/see.ts';

const rows = (page) => page.locator('tbody').getByRole('row');
const button = (page, name) => page.getByRole('button', { name, exact: true });
const confirm = (page) => button(page.getByRole('alertdialog'), 'Supprimer').click();

test('a list sorts, searches and pages through its address, and recovers past its end', async ({
  shop,
  admin,
  openPage,
}) => {
  const api = callsAs(shop, admin);
  for (const name of ['Balle', 'Collier', 'Écuelle', 'Filet', 'Laisse', 'Panier'])
    await sell(api, { name });
  const page = await openPage('desk', { as: admin });
  await page.goto('/admin/productlist?sort=name&page=9');
  await seePath(page, '/admin/productlist?sort=name&direction=asc&page=2');
  await seeText(rows(page), 'Panier');

  await button(page, 'Nom').click();
  await seePath(page, '/admin/productlist?sort=name&direction=desc');
  await seeCount(rows(page), 5);
  await page.getByLabel('Lignes par page').selectOption('10');
  await seeCount(rows(page), 6);
  await page.reload();
  await seeCount(rows(page), 6);

  await page.getByRole('searchbox').fill('ecuel');
  await seePath(page, /keyword=ecuel/);
  await seeCount(rows(page), 1);
  await button(page, 'Supprimer Écuelle').click();
  await confirm(page);
  await page.getByRole('link', { name: 'Tout afficher' }).click();
  await seeCount(rows(page), 5);
});

test('the order list fails with a way to retry, then links to each order', async ({
  shop,
  admin,
  openPage,
  problems,
}) => {
  const api = callsAs(shop, admin);
  const order = await place(api, [{ product: await sell(api), qty: 1 }]);
  const page = await openPage('phone', { as: admin });
  await page.route('**/api/orders?*', (route) => route.abort(), { times: 1 });
  await page.goto('/admin/orderlist');
  await button(page, 'Réessayer').click();
  await seeText(rows(page), '110,70 dt');
  await page.getByRole('link', { name: /^Détails/ }).click();
  await seePath(page, `/order/${order._id}`);
  expect(problems.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);
});

test('an admin edits their own account, cannot be the last to step down, and deletes another', async ({
  shop,
  admin,
  openPage,
}) => {
  const customer = { name: 'Ali', email: 'ali@example.com', password: admin.password };
  await callsAs(shop, admin).post('/api/users', customer);
  const page = await openPage('desk', { as: admin });
  await page.goto(`/admin/user/${admin.userInfo._id}/edit`);
  const isAdmin = page.getByRole('checkbox', { name: 'Administrateur' });
  await page.getByLabel('Nom', { exact: true }).fill('Gérante');
  await isAdmin.uncheck();
  await button(page, 'Mettre à jour').click();
  await seeText(page.getByRole('main'), 'doit garder au moins un administrateur');

  await isAdmin.check();
  await button(page, 'Mettre à jour').click();
  await seePath(page, '/admin/userlist');
  await see(page.getByText('Profil mis à jour'));
  expect(await page.evaluate(() => localStorage.getItem('userInfo'))).toContain('Gérante');
  await button(page, 'Supprimer Ali').click();
  await confirm(page);
  await seeCount(rows(page), 1);
});

describe('in a new shop', () => {
  test.override({ shopOptions: { demo: true } });

  test('the demo catalogue goes at one press, and Ajouter opens a blank product', async ({
    admin,
    openPage,
  }) => {
    const page = await openPage('phone', { as: admin });
    await page.goto('/admin/productlist');
    await button(page, 'Supprimer la démonstration').click();
    await confirm(page);
    await see(page.getByText('Vos rayons sont encore vides'));
    await seeNo(button(page, 'Supprimer la démonstration'));
    await button(page, 'Ajouter').click();
    await seeCount(page.getByLabel(/^Taille \d$/), 4);
  });
});
