import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { callsAs } from '#tests/support/admin-calls.ts';
import { test } from '#tests/support/browser.ts';
import { registerCustomer } from '#tests/support/live-shop.ts';
import { ADDRESS, moveOrder, place, sell } from '#tests/support/orders.ts';
import { readPdf } from '#tests/support/papers.ts';
import { seeText } from '#tests/support/see.ts';

async function download(page, name) {
  const started = page.waitForEvent('download');
  await page.getByRole('button', { name, exact: true }).click();
  const file = await started;
  const [{ text }] = await readPdf(await readFile(await file.path()));
  return { name: file.suggestedFilename(), text };
}

test('the built shop prints for the desk and for the customer, on a phone', async ({
  shop,
  admin,
  openPage,
}) => {
  const customer = await registerCustomer(shop);
  const staff = callsAs(shop, admin);
  const product = await sell(staff);
  const shippingAddress = { ...ADDRESS, name: 'محمد', lastName: 'بن يوسف' };
  const order = await place(callsAs(shop, customer), [{ product, qty: 1 }], { shippingAddress });

  const desk = await openPage('phone', { as: admin });
  await desk.goto(`/order/${order._id}`);
  const label = await download(desk, 'Étiquette');
  expect(label.name).toMatch(/^etiquettes-.+\.pdf$/);
  expect(label.text).toContain('محمد بن يوسف');

  await moveOrder(staff, order._id, 'pay', 'return');
  const page = await openPage('phone', { as: customer });
  await page.goto(`/order/${order._id}`);
  expect((await download(page, 'Facture')).name).toMatch(/^facture-F-\d{4}-00001\.pdf$/);
  expect((await download(page, 'Avoir')).text).toContain('Annule la facture');
  await seeText(page.getByRole('region', { name: 'Notifications' }), 'téléchargements');
});
