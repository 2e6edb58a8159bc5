import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { sell } from '#tests/support/orders.ts';
import { colorGap, plainPicture } from '#tests/support/pictures.ts';
import { see, seeCount, seeFocus, seeNo, seeText, seeValue } from '#tests/support/see.ts';
import { COLORS, FIELDS, productEditModel } from './models/product-edit.ts';
import { alertOf, busyButton, button, field, main, readyButton } from './support/gestures.ts';
import { replayInBrowser } from './support/replay.ts';

const PHOTOS = { blue: '#0000ff', red: '#ff0000', green: '#008000' };
const bytesOf = (photo) => plainPicture(PHOTOS[photo]).png().toBuffer();

const CONTROLS = {
  category: (page) => page.getByRole('group', { name: 'Catégories' }),
  reference: (page) => field(page, 'Référence (SKU)').nth(1),
  size: (page) => field(page, 'Taille 2'),
  colour: (page) => field(page, "Couleur de l'image 2"),
  name: (page) => field(page, 'Nom'),
  stock: (page) => field(page, 'Quantité en stock'),
};
const newPhotoInput = (page) => page.getByLabel(/^(Choisir|Remplacer) l'image 3$/);
const dialog = (page) => page.getByRole('alertdialog');
const type =
  (control, text) =>
  ({ page }) =>
    CONTROLS[control](page).fill(text);

const addPhoto = async ({ page, scene: { photo } }) => {
  const file = { name: `${photo}.png`, mimeType: 'image/png', buffer: await bytesOf(photo) };
  await field(page, 'Choisir des photos').setInputFiles(file);
};

const status =
  (text, findButton = readyButton) =>
  async ({ page }) => {
    await seeText(main(page).getByRole('status'), text);
    await see(findButton(page, /^Mettre à jour$/));
    await seeNo(dialog(page));
  };

/** A route holds a request before it leaves. Only Chromium itself can hold the answer alone. */
async function holdUploadAnswers(page) {
  const session = await page.context().newCDPSession(page);
  const resume = ({ requestId }) => session.send('Fetch.continueRequest', { requestId });
  const answers = [];
  session.on('Fetch.requestPaused', (paused) => {
    if (paused.responseErrorReason === undefined) answers.push(paused);
    else void resume(paused);
  });
  const patterns = [{ urlPattern: '*/api/utils/upload', requestStage: 'Response' }];
  await session.send('Fetch.enable', { patterns });
  return async function releaseAnswer() {
    await expect.poll(() => answers).toHaveLength(1);
    await resume(answers.pop());
  };
}

replayInBrowser(productEditModel, {
  async arrange({ owner, admin, openPage }) {
    const upload = async (photo) => (await owner.upload(await bytesOf(photo))).body.fileUrl;
    const pictures = { images: [await upload('blue'), await upload('red')], imagesColors: COLORS };
    const sizesSkus = [randomUUID(), randomUUID()];
    const kept = { ...FIELDS, ...pictures, sizesSkus };
    const page = await openPage('desk', { as: admin });
    const releaseAnswer = await holdUploadAnswers(page);
    return { page, releaseAnswer, original: kept, kept, product: await sell(owner, kept) };
  },
  calls: {
    loadProduct: /^GET \/api\/products\/[^/]+$/,
    saveProduct: /^PUT \/api\/products\/[^/]+$/,
    uploadPicture: /^POST \/api\/utils\/upload$/,
    detectColor: /^POST \/api\/utils\/get_dominant_colors$/,
  },
  moves: {
    'opens the product': ({ page, product }) => page.goto(`/admin/product/${product}/edit`),
    'the product does not come': ({ calls }) => calls.drop('loadProduct'),
    'tries again': ({ page }) => button(page, 'Réessayer').click(),
    async 'the connection comes back'({ page }) {
      // Nothing else must be on its way when the line is cut.
      await page.waitForLoadState('networkidle');
      await page.context().setOffline(true);
      await page.waitForFunction(() => !navigator.onLine);
      await page.context().setOffline(false);
    },
    'the product comes': ({ calls }) => calls.pass('loadProduct'),
    submits: ({ page }) => button(page, 'Mettre à jour').click(),
    'gets the category wrong': ({ page }) => field(page, 'Chat').uncheck(),
    'corrects the category': ({ page }) => field(page, 'Chat').check(),
    async 'gets the reference wrong'({ page, original }) {
      const reference = CONTROLS.reference(page);
      if (await reference.isHidden()) await page.getByText('Référence, code-barres').nth(1).click();
      await reference.fill(original.sizesSkus[0]);
    },
    'corrects the reference': ({ page, original }) =>
      CONTROLS.reference(page).fill(original.sizesSkus[1]),
    'gets the size wrong': type('size', 'S'),
    'corrects the size': type('size', 'M'),
    'gets the colour wrong': type('colour', COLORS[0]),
    'corrects the colour': type('colour', COLORS[1]),
    'gets the name wrong': type('name', ''),
    'corrects the name': type('name', FIELDS.name),
    'gets the stock wrong': type('stock', 'beaucoup'),
    'corrects the stock': type('stock', '3'),
    'declines the duplicates': ({ page }) => button(dialog(page), 'Annuler').click(),
    'confirms the duplicates': ({ page }) => button(page, 'Mettre à jour quand même').click(),
    'the save does not get through': ({ calls }) => calls.drop('saveProduct'),
    'its answer is lost': ({ calls }) => calls.loseAnswer('saveProduct'),
    'the product shows what became of the save': ({ calls }) => calls.pass('loadProduct'),
    'the save is refused': ({ calls }) => calls.garble('saveProduct', { active: 'peut-être' }),
    async 'another admin has saved meanwhile'(world) {
      world.description = randomUUID();
      await world.owner.put(`/api/products/${world.product}`, { description: world.description });
      await world.calls.pass('saveProduct');
    },
    'the product is not read again': ({ calls }) => calls.drop('loadProduct'),
    'the product is read again': ({ calls }) => calls.pass('loadProduct'),
    async 'the product is saved'(world) {
      const { original, scene } = world;
      const withPhoto = {
        images: [...original.images, expect.any(String)],
        imagesColors: [...COLORS, world.newColor],
      };
      const oneSize = { sizes: ['S'], sizesPrices: [10], sizesSkus: [original.sizesSkus[0]] };
      world.kept = { ...original, ...(scene.photo && withPhoto), ...(scene.isTrimmed && oneSize) };
      await world.calls.pass('saveProduct');
    },
    'adds a new photo': addPhoto,
    'adds the first photo again': addPhoto,
    async 'the upload does not get through'({ page, calls, scene }) {
      await calls.drop('uploadPicture');
      await seeText(main(page), `« ${scene.photo}.png » : La boutique ne répond pas`);
    },
    'the file goes out': ({ calls }) => calls.release('uploadPicture'),
    'the file is stored': ({ releaseAnswer }) => releaseAnswer(),
    async 'its colour is found'(world) {
      const read = () => field(world.page, "Couleur de l'image 3").inputValue();
      await world.calls.pass('detectColor');
      await expect
        .poll(async () => colorGap(await read(), PHOTOS[world.scene.photo]))
        .toBeLessThan(16);
      world.newColor = await read();
    },
    async 'its colour is not found'(world) {
      await world.calls.drop('detectColor');
      world.newColor = '#000000';
      await seeValue(field(world.page, "Couleur de l'image 3"), world.newColor);
    },
    'removes the new photo': ({ page }) => button(page, "Supprimer l'image 3").click(),
  },
  states: {
    async loading({ page }) {
      await see(page.getByRole('link', { name: 'Voir la fiche' }));
      await seeNo(alertOf(page));
      await seeNo(field(page, 'Nom'));
    },
    loadFailed: ({ page }) => seeText(alertOf(page), 'La boutique ne répond pas'),
    'open.form.editing.untouched': status('Aucune modification'),
    'open.form.editing.edited': (world) =>
      status(world.scene.mistake === 'category' ? 'Il manque une catégorie' : 'non enregistrées')(
        world,
      ),
    'open.form.editing.awaitingUploads': status("dès la fin de l'envoi des images", busyButton),
    async 'open.form.editing.refused'({ page, scene }) {
      await status(/Un champ est à corriger|Il manque une catégorie/)({ page });
      await seeFocus((CONTROLS[scene.mistake] ?? newPhotoInput)(page));
    },
    async 'open.form.editing.saveFailed'({ page }) {
      await see(alertOf(page));
      await status(/Modifications non enregistrées|Un champ est à corriger/)({ page });
    },
    async 'open.form.editing.outdated'({ page, description }) {
      await seeText(alertOf(page), `→ ${description}`);
      await seeFocus(alertOf(page));
      await seeValue(field(page, 'Description'), description);
      await status('Le produit a changé')({ page });
    },
    'open.form.rereading': status('Enregistrement…', busyButton),
    'open.form.editing.saved': status('Tout est enregistré'),
    'open.form.checking.confirmingLosses': ({ page }) => seeText(dialog(page), 'Tailles en double'),
    'open.form.saving': status('Enregistrement…', busyButton),
    'open.uploads.idle': ({ page }) => seeNo(page.getByRole('progressbar')),
    async 'open.uploads.working.sending'({ page, scene }) {
      await seeText(main(page), scene.isSent ? "Préparation de l'image…" : 'Envoi : 0 %');
      await seeNo(page.locator('img[alt="Image 3"]'));
    },
    async 'open.uploads.working.detectingColor'({ page }) {
      await see(page.locator('img[alt="Image 3"]'));
      await see(page.getByRole('progressbar'));
    },
  },
  async always({ page, owner, product, kept, scene }) {
    await seeCount(button(page, "Supprimer l'image 3"), scene.photo ? 1 : 0);
    expect((await owner.get(`/api/products/${product}`)).body).toMatchObject(kept);
  },
});
