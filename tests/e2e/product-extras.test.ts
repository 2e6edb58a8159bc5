import { expect } from 'vitest';
import { test } from '#tests/support/browser.ts';
import { liveClient, registerCustomer } from '#tests/support/live-shop.ts';
import { inColors, place, saveProduct, sell } from '#tests/support/orders.ts';
import { see, seeFocus, seePath, seeText } from '#tests/support/see.ts';

test('a past order is ordered again, within the stock of the day', async ({
  shop,
  admin,
  openPage,
}) => {
  const owner = liveClient(shop, admin);
  const [product, customer] = await Promise.all([sell(owner), registerCustomer(shop)]);
  const order = await place(liveClient(shop, customer), [{ product, qty: 2 }]);
  await saveProduct(owner, product, { countInStock: 3 });
  const page = await openPage('phone', { as: customer });
  const again = page.getByRole('button', { name: 'Commander à nouveau' });
  await page.goto(`/order/${order._id}`);
  await again.click();
  await seePath(page, '/cart');

  await page.goBack();
  await page.getByRole('main').getByRole('link', { name: 'Mes commandes' }).click();
  await page.getByRole('table').getByRole('button', { name: 'Commander à nouveau' }).click();
  await seeText(page.getByRole('dialog'), "d'en ajouter que 1 sur 2");
  await page.getByRole('dialog').getByRole('link', { name: 'Voir le panier' }).click();
  expect(await page.getByRole('combobox', { name: /Quantité/ }).inputValue()).toBe('3');
});

test('a product page recovers, prices the kilo, zooms by keyboard and suggests others', async ({
  shop,
  admin,
  desk,
  problems,
}) => {
  const owner = liveClient(shop, admin);
  const pictures = await inColors(owner, ['#1f5fa8', '#ff0000']);
  const id = await sell(owner, {
    ...pictures,
    hasColors: false,
    sizes: ['2 kg'],
    sizesPrices: [20],
    promotion: 10,
  });
  await sell(owner, { name: 'Pâtée', sizes: ['400 g'], sizesPrices: [4] });
  await desk.emulateMedia({ reducedMotion: 'reduce' });
  await desk.route(`**/api/products/${id}`, (route) => route.abort());
  await desk.goto('/shop');
  await desk.locator(`h3 a[href="/product/${id}"]`).click();
  await see(desk.getByRole('button', { name: 'Réessayer' }));
  await desk.unrouteAll();
  await desk.getByRole('button', { name: 'Réessayer' }).click();
  await seeText(desk.getByRole('main'), '9,00 dt/kg');
  expect([...new Set(problems.splice(0))]).toEqual([expect.stringContaining('ERR_FAILED')]);

  await desk.getByRole('radio', { name: 'Photo 2' }).check();
  const zoom = desk.getByRole('button', { name: 'Agrandir la photo' });
  await zoom.press('Enter');
  const closeUp = desk.getByRole('button', { name: 'Voir de près' });
  expect(await closeUp.locator('img').getAttribute('src')).toContain(pictures.images[1]);
  await closeUp.press('Enter');
  await see(desk.getByRole('button', { name: 'Voir de près', pressed: true }));
  const centred = (await closeUp.boundingBox()).y;
  expect(await closeUp.evaluate((button) => button.parentElement.scrollTop)).toBeGreaterThan(0);
  await desk.keyboard.press('ArrowDown');
  await expect.poll(async () => (await closeUp.boundingBox()).y).toBeLessThan(centred);
  await desk.keyboard.press('Escape');
  await seeFocus(zoom);

  const related = desk.getByRole('region', { name: 'Vous aimerez aussi' });
  await seeText(related, '10,00 dt/kg');
  await related.getByRole('link', { name: 'Pâtée' }).click();
  await see(desk.getByRole('heading', { level: 1, name: 'Pâtée' }));
});

test('a former price typed in the form is struck out, size by size', async ({
  shop,
  admin,
  openPage,
}) => {
  const id = await sell(liveClient(shop, admin), {
    sizes: ['2 kg', '10 kg'],
    sizesPrices: [69.99, 200],
  });
  const page = await openPage('phone', { as: admin });
  await page.goto(`/admin/product/${id}/edit`);
  await page.getByText('Référence, code-barres, poids et prix barré').first().click();
  await page.getByRole('textbox', { name: 'Prix barré' }).fill('85');
  const saved = page.waitForResponse((response) => response.request().method() === 'PUT');
  await page.getByRole('textbox', { name: 'Prix barré' }).press('Enter');
  expect((await saved).status()).toBe(200);

  await page.goto(`/product/${id}`);
  const main = page.getByRole('main');
  await seeText(main.locator('s').first(), '85,00');
  const badge = main.getByText('-17%');
  await see(badge);
  await main.getByRole('radio', { name: '10 kg' }).check();
  await badge.waitFor({ state: 'detached' });
});
