import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { test } from '#tests/support/browser.ts';
import { addToCart, liveClient, registerCustomer } from '#tests/support/live-shop.ts';
import { place, sell } from '#tests/support/orders.ts';
import { see, seePath, seeText } from '#tests/support/see.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const heading = (page, name) => page.getByRole('heading', { name, level: 1 });

async function choosePassword(page, password) {
  await page.locator('[name=password]').fill(password);
  await page.locator('[name=confirmation]').fill(password);
  await press(page, 'Enregistrer le mot de passe');
}

test("a shopper gets back in with the owner's latest link", async ({
  shop,
  admin,
  openPage,
  phone,
}) => {
  const { email, userInfo } = await registerCustomer(shop);
  await phone.goto('/login');
  await phone.getByRole('link', { name: 'Mot de passe oublié ?' }).click();
  await see(heading(phone, 'Mot de passe oublié'));
  await phone.getByRole('textbox', { name: 'E-mail' }).fill(email);
  await press(phone, 'Demander un lien');
  await see(phone.getByRole('link', { name: 'Contacter la boutique' }));

  const earlier = await liveClient(shop, admin).post(`/api/users/${userInfo._id}/reset-link`);
  const owner = await openPage('desk', { as: admin });
  await owner.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await owner.goto(`/admin/user/${userInfo._id}/edit`);
  await press(owner, 'Créer un lien');
  await press(owner, 'Copier le lien');
  await see(owner.getByText('Lien copié'));
  const link = await owner.evaluate(() => navigator.clipboard.readText());

  await phone.goto(earlier.body.link);
  await choosePassword(phone, 'Nouveau123');
  await see(heading(phone, "Ce lien n'est pas valable"));
  await phone.goto(link);
  await choosePassword(phone, 'Nouveau123');
  await seePath(phone, '/');
  await phone.goto('/profile');
  await seeText(phone.getByRole('main'), 'Bonjour, Leïla');
});

test('a customer takes their data, then leaves nothing on the device', async ({
  shop,
  admin,
  openPage,
}) => {
  const customer = await registerCustomer(shop);
  const product = await sell(liveClient(shop, admin));
  const order = await place(liveClient(shop, customer), [{ product, qty: 1 }]);
  const page = await openPage('phone', { as: customer });
  await addToCart(page, product);
  await page.goto('/profile');
  await page.evaluate(
    (address) => localStorage.setItem('shippingAddress', JSON.stringify(address)),
    order.shippingAddress,
  );

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Télécharger mes données'),
  ]);
  expect(download.suggestedFilename()).toBe('mes-donnees.json');
  expect(JSON.parse(await readFile(await download.path(), 'utf8')).orders).toEqual([order]);

  await press(page, 'Supprimer mon compte');
  const dialog = page.getByRole('dialog');
  await dialog.locator('[name=currentPassword]').fill('Mauvais123');
  await press(dialog, 'Supprimer définitivement');
  await see(dialog.locator('[aria-invalid=true]'));
  await dialog.locator('[name=currentPassword]').fill(customer.password);
  await press(dialog, 'Supprimer définitivement');
  await see(page.getByText('Votre compte est supprimé.'));
  await seePath(page, '/login');
  const stored = await page.evaluate(() => JSON.stringify(localStorage));
  expect(stored).not.toMatch(/Leïla|Croquettes|Marsa/);
});
