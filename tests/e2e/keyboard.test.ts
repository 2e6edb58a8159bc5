import { test } from '#tests/support/browser.ts';
import { liveClient, registerCustomer } from '#tests/support/live-shop.ts';
import { ADDRESS, inColors, sell } from '#tests/support/orders.ts';
import { see, seeFocus, seeNo, seePath, seeText } from '#tests/support/see.ts';

async function tabTo(page, target) {
  await see(target);
  for (let presses = 0; presses < 80; presses += 1) {
    if (await target.evaluateAll((nodes) => nodes.includes(document.activeElement))) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${target}`);
}

async function activate(page, role, name) {
  await tabTo(page, page.getByRole(role, { name }));
  await page.keyboard.press('Enter');
}

async function type(page, values) {
  for (const [name, value] of Object.entries(values)) {
    await tabTo(page, page.getByRole('main').getByLabel(name, { exact: true }));
    await page.keyboard.type(value);
  }
}

async function arriveAt(page, path) {
  await seePath(page, path);
  await seeFocus(page.getByRole('heading', { level: 1 }));
}

test('a purchase needs only the keyboard', async ({ shop, admin, desk: page }) => {
  const product = await sell(liveClient(shop, admin));
  const customer = await registerCustomer(shop);
  await page.goto('/shop');
  await activate(page, 'link', /^Croquettes/);
  await arriveAt(page, `/product/${product}`);
  await activate(page, 'button', /^Ajouter au panier/);
  await seeText(page.locator('section[aria-live=polite]'), /panier/);
  await activate(page, 'link', 'Panier, 1 article');
  await arriveAt(page, '/cart');
  await activate(page, 'link', 'PASSEZ LA COMMANDE');
  await arriveAt(page, '/login?redirect=/shipping');
  await type(page, { 'E-mail': customer.email, 'Mot de passe': customer.password });
  await page.keyboard.press('Enter');
  await arriveAt(page, '/shipping');
  await type(page, {
    Prénom: ADDRESS.name,
    Nom: ADDRESS.lastName,
    Téléphone: ADDRESS.phone,
    Adresse: ADDRESS.address,
    Ville: ADDRESS.city,
    'Code postal': ADDRESS.postalCode,
  });
  await activate(page, 'button', 'Confirmer la commande');
  await arriveAt(page, /^\/order\//);
  await seeText(page.getByRole('main'), 'Commande n° 1');
});

test('the focus goes to a heading when its row is deleted', async ({ shop, admin, openPage }) => {
  const owner = liveClient(shop, admin);
  const product = await sell(owner, await inColors(owner, ['#aa3311']));
  await sell(owner, { name: 'Balle' });
  const page = await openPage('desk', { as: admin });
  await page.goto('/admin/productlist');
  await page.getByRole('button', { name: /Supprimer.*Balle/ }).press('Enter');
  await page
    .getByRole('alertdialog')
    .getByRole('button', { name: /Supprimer/ })
    .press('Enter');
  await seeNo(page.getByRole('row', { name: /Balle/ }));
  await seeFocus(page.getByRole('heading', { level: 1 }));

  await page.goto(`/admin/product/${product}/edit`);
  await page.getByLabel('Taille 1', { exact: true }).fill('2 kg');
  await page.getByRole('button', { name: /(Supprimer|Retirer) la taille 1/ }).press('Enter');
  await seeText(page.locator('h2:focus'), /taille/i);
  await page
    .getByRole('button', { name: /(Supprimer|Retirer) (l'image|la photo) 1/ })
    .press('Enter');
  await seeText(page.locator('h2:focus'), /photo|image/i);
});
