import sharp from 'sharp';
import { expect } from 'vitest';
import { callsAs } from '#tests/support/admin-calls.ts';
import { test } from '#tests/support/browser.ts';
import { place, sell } from '#tests/support/orders.ts';
import { see, seeCount, seeFocus, seeText, seeValue } from '#tests/support/see.ts';

const field = (page, label) => page.getByLabel(label, { exact: true });
const submit = (page) => page.getByRole('button', { name: 'Mettre à jour', exact: true }).click();

async function photo(name, background) {
  const picture = sharp({ create: { width: 64, height: 64, channels: 3, background } });
  return { name, mimeType: 'image/png', buffer: await picture.png().toBuffer() };
}

test('each check refuses in turn and takes the focus, then a save keeps the sales made meanwhile', async ({
  shop,
  admin,
  openPage,
}) => {
  const api = callsAs(shop, admin);
  const id = await sell(api, { sizes: ['S', 'M'], sizesPrices: [10, 12], sizesStock: [5, 5] });
  const page = await openPage('phone', { as: admin });
  await page.goto(`/admin/product/${id}/edit`);
  await field(page, 'Chat').uncheck();
  await place(api, [
    { product: id, size: 'S', qty: 1 },
    { product: id, size: 'M', qty: 2 },
  ]);
  await field(page, 'Stock de la taille 1').fill('20');
  await field(page, 'Taille 3').fill('s');
  await field(page, 'Prix de la taille 3').fill('99');
  await field(page, 'Promotion').check();
  await field(page, 'Remise').fill('150');

  await submit(page);
  await seeFocus(page.getByRole('group', { name: 'Catégories' }));
  await see(page.getByText('Cochez au moins une catégorie.'));

  await field(page, 'Chien').check();
  await submit(page);
  await page.getByRole('button', { name: 'Mettre à jour quand même' }).click();
  await seeFocus(field(page, 'Remise'));

  await field(page, 'Remise').fill('15');
  await seeText(page.getByRole('main'), '8,50 dt');
  await submit(page);
  await page.getByRole('button', { name: 'Mettre à jour quand même' }).click();
  await seeFocus(page.getByRole('alert'));
  await seeText(
    page.getByRole('alert'),
    /Stock \(S\) : 5 → 4 Votre saisie.* 20 Stock \(M\) : 5 → 3/,
  );
  await submit(page);
  await page.getByRole('button', { name: 'Mettre à jour quand même' }).click();
  await see(page.getByText('Produit mis à jour.'));
  await seeValue(field(page, 'Stock de la taille 2'), '3');
  expect((await api.get(`/api/products/${id}`)).body).toMatchObject({
    sizes: ['S', 'M'],
    sizesPrices: [10, 12],
    sizesStock: [20, 3],
    promotion: 15,
    category: ['Chien'],
  });
});

test('uploads queue up while typing goes on, and a submit waits for them', async ({
  shop,
  admin,
  openPage,
}) => {
  const api = callsAs(shop, admin);
  const id = await sell(api);
  const page = await openPage('desk', { as: admin });
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/get_dominant_colors', (route) => released.then(() => route.continue()));
  await page.goto(`/admin/product/${id}/edit`);
  await field(page, 'Choisir des photos').setInputFiles([
    await photo('rouge.png', '#ff0000'),
    await photo('bleu.png', '#0000ff'),
    { name: 'faux.png', mimeType: 'image/png', buffer: Buffer.from('not a picture') },
    { name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('notes') },
  ]);
  await seeText(page.getByRole('alert'), 'notes.txt');
  await seeCount(page.getByRole('progressbar'), 3);
  await field(page, "Couleur de l'image 1").fill('#123456');
  await field(page, 'Nom').fill('Collier');
  await submit(page);
  await see(page.getByText("dès la fin de l'envoi des images"));

  release();
  await seeFocus(field(page, "Choisir l'image 3"));
  await see(page.getByText("« faux.png » : Ce fichier n'est pas une image"));
  await field(page, "Supprimer l'image 3").click();
  await field(page, "Monter l'image 2").click();
  await submit(page);
  await see(page.getByText('Produit mis à jour.'));
  const { body } = await api.get(`/api/products/${id}`);
  expect(body.name).toBe('Collier');
  expect(body.imagesColors).toEqual([expect.stringMatching(/^#0.0.f.$/), '#123456']);
});

test('a dropped photo survives a failed colour detection, and the form a failed save', async ({
  shop,
  admin,
  openPage,
  problems,
}) => {
  const id = await sell(callsAs(shop, admin));
  const page = await openPage('desk', { as: admin });
  await page.route('**/get_dominant_colors', (route) => route.abort());
  await page.goto(`/admin/product/${id}/edit`);
  await field(page, 'Nom').fill('Laisse');
  const { buffer } = await photo('vert.png', '#00ff00');
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'vert.png', { type: 'image/png' }));
      return transfer;
    },
    [...buffer],
  );
  await page.getByText('ou déposez-les ici').dispatchEvent('drop', { dataTransfer });
  await see(page.locator('img[alt="Image 1"]'));

  await page.route(`**/api/products/${id}`, (route) => route.abort(), { times: 1 });
  await submit(page);
  await seeText(page.getByRole('alert'), 'La boutique ne répond pas');
  await seeValue(field(page, 'Nom'), 'Laisse');
  await submit(page);
  await see(page.getByText('Produit mis à jour.'));
  expect(problems.splice(0)).toEqual([
    expect.stringContaining('ERR_FAILED'),
    expect.stringContaining('ERR_FAILED'),
  ]);
});

test('a new product is listed once saved, its sizes move, and none goes without a question', async ({
  shop,
  admin,
  openPage,
}) => {
  const listed = async () =>
    (await callsAs(shop, admin).get('/api/products?includeInactive=true')).body;
  const page = await openPage('phone', { as: admin });
  await page.goto('/admin/productlist');
  await page.getByRole('button', { name: 'Ajouter', exact: true }).click();
  await field(page, 'Chat').check();
  await field(page, 'Un stock par taille').check();
  for (const [at, name] of ['S', 'M', 'L'].entries()) {
    await field(page, `Taille ${at + 1}`).fill(name);
    await field(page, `Prix de la taille ${at + 1}`).fill('10');
    await field(page, `Stock de la taille ${at + 1}`).fill(String(at + 11));
  }
  expect(await listed()).toEqual([]);

  await field(page, 'Descendre la taille 1').press('Enter');
  await seeFocus(field(page, 'Descendre la taille 2'));
  await field(page, 'Monter la taille 3').tap();
  await submit(page);
  await see(page.getByText('Tout est enregistré'));
  expect(await listed()).toMatchObject([{ sizes: ['M', 'L', 'S'], sizesStock: [12, 13, 11] }]);

  await field(page, 'Prix de la taille 1').fill('');
  await submit(page);
  await seeText(page.getByRole('alertdialog'), /M.*12 unités en stock/);
});
