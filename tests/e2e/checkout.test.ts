import { expect } from 'vitest';
import { test as base } from '#tests/support/browser.ts';
import { addToCart, fillAddress, liveClient, registerCustomer } from '#tests/support/live-shop.ts';
import { ADDRESS, place, saveProduct, sell } from '#tests/support/orders.ts';
import { see, seeFocus, seeNo, seePath, seeText, seeValue } from '#tests/support/see.ts';

const test = base.extend<{ sale }>({
  sale: async ({ shop, admin }, use) => {
    const owner = liveClient(shop, admin);
    const [product, customer] = await Promise.all([sell(owner), registerCustomer(shop)]);
    await use({ owner, product, customer, buyer: liveClient(shop, customer) });
  },
});

/** Opens the address form with two units at 10 dt, once their prices have been checked. */
async function openCheckout(openPage, { product, customer }) {
  const page = await openPage('phone', { as: customer });
  await addToCart(page, product, { qty: 2 });
  await Promise.all([page.waitForResponse(/\/api\/products\?ids=/), page.goto('/shipping')]);
  return page;
}

const confirmButton = (page) => page.getByRole('button', { name: 'Confirmer la commande' });
const alertOf = (page) => page.getByRole('main').getByRole('alert');
const ordersOf = async ({ buyer }) => (await buyer.get('/api/orders/myorders')).body;

test('an address is checked, remembered, read again on the recap, and ordered', async ({
  openPage,
  sale,
}) => {
  await sale.owner.put('/api/settings', { governorateFees: { Sfax: 8 } });
  const page = await openCheckout(openPage, sale);
  const main = page.getByRole('main');
  await confirmButton(page).click();
  await seeFocus(page.getByLabel('Prénom'));
  await seeText(main, 'Saisissez votre prénom.');
  await seeValue(page.getByLabel('E-mail'), sale.customer.email);

  await fillAddress(page);
  await page.getByLabel('Pays').selectOption({ label: 'Allemagne' });
  await seeNo(page.getByLabel('Gouvernorat'));
  await page.getByLabel('Pays').selectOption({ label: 'Tunisie' });
  await page.getByLabel('Gouvernorat').selectOption('Sfax');
  await page.reload();
  await seeValue(page.getByLabel('Ville'), ADDRESS.city);

  await page.getByRole('link', { name: 'Voir le récapitulatif' }).click();
  await seePath(page, '/placeorder');
  await seeText(main, '2070 La Marsa Sfax, Tunisie');
  await seeText(main, 'Livraison 8,00 dt Total 29,40 dt');
  await confirmButton(page).click();
  await see(page.getByRole('heading', { name: 'Commande n° 1' }));
  await seeText(main, 'Livraison 8,00 dt Total 29,40 dt');
});

test('a higher total is confirmed again before anything is ordered', async ({ openPage, sale }) => {
  const page = await openCheckout(openPage, sale);
  await fillAddress(page);
  await saveProduct(sale.owner, sale.product, { price: 15 });
  await confirmButton(page).click();
  await seeText(alertOf(page), 'Il est maintenant de 132,10 dt');
  await seeFocus(alertOf(page));
  expect(await ordersOf(sale)).toEqual([]);

  await page.getByRole('button', { name: 'Confirmer le nouveau total' }).click();
  await seePath(page, /^\/order\//);
  expect(await ordersOf(sale)).toMatchObject([{ totalPrice: 132.1 }]);
});

test('a shortage lowers the quantity, which can then be ordered', async ({ openPage, sale }) => {
  const page = await openCheckout(openPage, sale);
  await fillAddress(page);
  await saveProduct(sale.owner, sale.product, { countInStock: 1 });
  await confirmButton(page).click();
  await seeText(alertOf(page), 'il en reste 1');
  await seeText(page.getByRole('main'), 'la quantité passe à 1');

  await confirmButton(page).click();
  await seePath(page, /^\/order\//);
  expect(await ordersOf(sale)).toMatchObject([{ orderItems: [{ qty: 1 }] }]);
});

test('a lost answer keeps the form, and leads to the order that it placed', async ({
  openPage,
  sale,
  problems,
}) => {
  const page = await openCheckout(openPage, sale);
  await fillAddress(page);
  const loseAnswer = (route) => route.fetch().then(() => route.abort());
  await page.route('**/api/orders', loseAnswer, { times: 1 });
  await confirmButton(page).click();
  await seeText(alertOf(page), 'Votre panier et votre adresse sont conservés.');
  await seeValue(page.getByLabel('Ville'), ADDRESS.city);
  expect(problems.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);

  await page.getByLabel('Ville').fill('Carthage');
  await confirmButton(page).click();
  await page.getByRole('link', { name: 'Voir cette commande' }).click();
  await see(page.getByRole('heading', { name: 'Commande n° 1' }));
  expect(await ordersOf(sale)).toHaveLength(1);
});

test('the tracking link can be copied, and signing out leaves only what it shows', async ({
  shop,
  openPage,
  sale,
}) => {
  const order = await place(sale.buyer, [{ product: sale.product, qty: 1 }]);
  const page = await openPage('desk', { as: sale.customer });
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`/order/${order._id}`);
  const main = page.getByRole('main');
  await seeText(main, ADDRESS.address);
  await seeNo(page.getByRole('button', { name: 'Définir comme terminé' }));

  await page.getByRole('button', { name: 'Copier le lien' }).click();
  await see(page.getByText('Le lien de suivi est copié.'));
  expect(await page.evaluate('navigator.clipboard.readText()')).toBe(
    `${shop.url}/order/${order._id}`,
  );

  await page.getByRole('button', { name: 'Se déconnecter' }).click();
  await see(page.getByRole('link', { name: "S'identifier pour tout voir" }));
  await seeText(main, /Pas encore payé.*Pas encore livré.*La Marsa/);
  await seeNo(main.getByText(ADDRESS.address));
});

test('when only the payment was recorded, the button delivers and does not pay again', async ({
  openPage,
  admin,
  sale,
  problems,
}) => {
  const order = await place(sale.buyer, [{ product: sale.product, qty: 1 }]);
  const page = await openPage('desk', { as: admin });
  const calls: unknown[] = [];
  page.on('request', (request) => {
    if (request.method() === 'PUT') calls.push(request.url().split('/').at(-1));
  });
  await page.route('**/deliver', (route) => route.abort(), { times: 1 });
  await page.goto(`/order/${order._id}`);
  const main = page.getByRole('main');

  await page.getByRole('button', { name: 'Définir comme terminé' }).click();
  await seeText(alertOf(page), 'Le paiement est enregistré, mais pas la livraison');
  await seeText(main, /Payé à \d{4}-\d\d-\d\d.*Pas encore livré/);
  expect(problems.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);

  await page.getByRole('button', { name: 'Terminer' }).click();
  await seeText(main, /Livré à \d{4}-\d\d-\d\d/);
  expect(calls).toEqual(['pay', 'deliver', 'deliver']);
  await page.reload();
  await see(page.getByRole('button', { name: 'Définir comme terminé', disabled: true }));
});
