import { expect } from 'vitest';
import { accessibilityCheck } from '#tests/support/accessibility.ts';
import { testSharingShop } from '#tests/support/browser.ts';
import { orderOf } from '#tests/support/orders.ts';
import { overflow, smallTargets } from '#tests/support/page-audit.ts';
import { see, seeFocus, seePath, seeText, seeValue } from '#tests/support/see.ts';

const test = testSharingShop();

function callsTo(shop, { userInfo }) {
  const call = async (method, path, body) => {
    const headers = {
      authorization: `Bearer ${userInfo.token}`,
      'content-type': 'application/json',
    };
    const answer = await fetch(`${shop.url}/api${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    expect(answer.ok, path).toBe(true);
    return answer.json();
  };
  return {
    order: (product, qty) => call('POST', '/orders', orderOf([{ product, qty }])),
    stockOf: async (id) => (await call('GET', `/products/${id}`)).countInStock,
    async sell(name, barcode) {
      const { _id } = await call('POST', '/products');
      const fields = { name, price: 10, countInStock: 10, category: ['Chat'], active: true };
      await call('PUT', `/products/${_id}`, { ...fields, sizesBarcodes: [barcode] });
      return _id;
    },
  };
}

/** Each key carries its own time, so that a busy machine does not slow the scanner down. */
async function scannerOn(page) {
  const session = await page.context().newCDPSession(page);
  return async (code) => {
    const start = Date.now() / 1000 + 1;
    for (const [index, key] of [...code, 'Enter'].entries()) {
      const text = key === 'Enter' ? '\r' : key;
      const timestamp = start + index * 0.005;
      await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text, timestamp });
    }
  };
}

test('a delivery is scanned, wherever the focus is, and through an outage', async ({
  shop,
  admin,
  openPage,
  problems,
}) => {
  const calls = callsTo(shop, admin);
  const litter = await calls.sell('Litière', '6191234567805');
  const ball = await calls.sell('Balle', '4711');
  const page = await openPage('desk', { as: admin });
  const scan = await scannerOn(page);
  const field = page.getByLabel('Code-barres, référence ou nom');
  const quantityOf = (name) => page.getByLabel(`Quantité reçue : ${name}`);
  await page.goto('/admin/stock/delivery');
  await seeFocus(field);

  await scan('6191234567805');
  await scan(`-&ç&é"'(-è_à(`);
  await seeValue(quantityOf('Litière'), '2');
  await quantityOf('Litière').fill('24');
  await scan('4711');
  await seeValue(quantityOf('Balle'), '1');
  await seeValue(quantityOf('Litière'), '24');
  await seeFocus(field);

  await page.route('**/api/stock/articles?*', (route) => route.abort());
  await page.getByRole('button', { name: 'Ajouter au stock' }).focus();
  for (const code of ['4711', '6190000000001', '4711']) await scan(code);
  await see(page.getByText('3 codes en attente…'));
  await see(page.getByText("rien n'est perdu"));
  await page.unrouteAll({ behavior: 'wait' });
  await page.reload();
  await seeValue(quantityOf('Balle'), '3');
  expect(problems.splice(0).filter((text) => !text.includes('/api/stock/articles'))).toEqual([]);

  await page.getByLabel('Note').fill('BL 2231');
  await page.getByRole('button', { name: 'Ajouter au stock' }).click();
  const report = page.getByRole('region', { name: 'Réception enregistrée' });
  await seeText(report.getByRole('listitem').first(), /Litière\s*10 →\s*devient 34/);
  await see(page.getByText('Aucun article ne correspond à « 6190000000001 »'));
  expect([await calls.stockOf(litter), await calls.stockOf(ball)]).toEqual([34, 13]);
  await report.getByRole('link', { name: 'Litière' }).click();
  await seePath(page, `/admin/product/${litter}/stock`);
});

test('a shelf is counted on a phone, and a second tab follows', async ({
  shop,
  admin,
  openPage,
}) => {
  const calls = callsTo(shop, admin);
  const red = await calls.sell('Laisse rouge', '6190000000018');
  await calls.sell('Laisse bleue', '6190000000018');
  await calls.order(red, 3);
  const page = await openPage('phone', { as: admin });
  const other = await page.context().newPage();
  const field = page.getByLabel('Code-barres, référence ou nom');
  for (const tab of [other, page]) {
    await tab.goto('/admin/stock/count');
    await see(tab.getByText('Articles comptés'));
  }

  await field.fill('laisse');
  await field.press('Enter');
  await page.getByRole('button', { name: 'Laisse rouge' }).click();
  await field.fill('6190000000018');
  await field.press('Enter');
  await page.getByLabel('Quantité comptée : Laisse rouge').fill('8');
  await seeText(
    page.getByRole('main').getByRole('listitem').last(),
    /Attendu : 10, dont 3 à expédier\s*Écart : −2/,
  );
  await see(page.getByText('ils ne seront pas remis en vente'));
  await see(other.getByText('ouverte dans un autre onglet'));
  await seeValue(other.getByLabel('Quantité comptée : Laisse rouge'), '8');

  await page.getByRole('button', { name: 'Corriger le stock' }).click();
  await see(page.getByText('Un code attend que vous choisissiez'));
  await page.evaluate(() => scrollTo(0, 0));
  const faults = [overflow, smallTargets, accessibilityCheck()];
  for (const faultsOf of faults) expect(await faultsOf(page)).toEqual([]);
  await page.getByRole('button', { name: 'Ignorer' }).click();
  await page.getByRole('button', { name: 'Corriger le stock' }).click();
  await seeFocus(page.getByRole('region', { name: 'Inventaire enregistré' }));
  expect(await calls.stockOf(red)).toBe(5);
});
