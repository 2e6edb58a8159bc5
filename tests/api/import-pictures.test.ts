import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { catalogueMessages } from '#domain/messages/catalogue.ts';
import { importPictureMessages as messages } from '#domain/messages/import-pictures.ts';
import { pictureIdOf } from '#domain/shared/pictures.ts';
import { planImport } from '#server/exchange/imports/match/plan-import.ts';
import { matchPictures } from '#server/exchange/imports/pictures/match.ts';
import { storePictures } from '#server/exchange/imports/pictures/store.ts';
import { readListing } from '#server/exchange/imports/read/listing.ts';
import { openCatalogue } from '#server/exchange/imports/read/open.ts';
import { applyPlan } from '#server/exchange/imports/write/apply.ts';
import { readMaster } from '#server/platform/pictures/store.ts';
import { useApi } from '#tests/support/api.ts';
import { LOOPBACK, newBox, png, startSite, zipOf } from '#tests/support/import-pictures.ts';
import { colorGap, plainPicture } from '#tests/support/pictures.ts';

const api = useApi();
const PALETTE = { red: '#c00000', green: '#00a000', blue: '#0000c0', gold: '#d0a000' };
const [red, green, blue, gold] = await Promise.all(Object.values(PALETTE).map(png));
const nameOf = (color) => Object.keys(PALETTE).find((name) => colorGap(PALETTE[name], color) < 9);

/** A row for each `[name, SKU, ...more]`, under the usual headers and `more` of them. */
function sheet(rows, ...more) {
  const header = ['Prix', 'Stock', 'Catégorie', 'Nom', 'Référence', ...more];
  return [header, ...rows.map((row) => [10, 1, 'Chat', ...row])].map((r) => r.join(';')).join('\n');
}

async function preview(text, files = {}, { fetches = false, folder } = {}) {
  const box = newBox(join(api.dataDir, randomUUID()));
  if (Object.keys(files).length > 0) await box.add('photos.zip', await zipOf(files));
  if (folder) await box.addFolder(folder);
  const file = await openCatalogue(Buffer.from(text));
  const listing = await readListing(file, file.guessed, { now: api.clock.now() });
  const plan = await planImport(api.db, listing, {});
  return matchPictures(api.shop, plan, box, { listing, fetches, allows: LOOPBACK.allows });
}

async function importing(...input) {
  const plan = await storePictures(api.shop, await preview(...input), { network: LOOPBACK });
  await applyPlan(api.shop, plan, { id: randomUUID() });
  return plan;
}

async function catalogue() {
  const { body } = await api.get('/api/products');
  return Object.fromEntries(body.map((product) => [product.name, product]));
}

/** The colours of each product's pictures, by name. */
async function galleries() {
  const products = Object.values(await catalogue());
  return Object.fromEntries(products.map((one) => [one.name, one.imagesColors.map(nameOf)]));
}

const remarksOf = ({ warnings }) => warnings.map(({ row, message }) => [row, message]);
const countStored = async () => (await api.db.selectFrom('pictures').select('id').execute()).length;

describe('matching', () => {
  test('by the name that the sheet gives, however it is written', async () => {
    const rows = [
      ['Un', 'A', 'Pâtée.PNG | sans-extension'],
      ['Deux', 'B', 'C:\\Mes photos\\bleu\\1.png'],
      ['Trois', 'C', 'https://photos.test/a/en%20or.jpg?v=2'],
    ];
    const plan = await importing(sheet(rows, 'Images'), {
      ['lot/PÂTÉE.png'.normalize('NFD')]: red,
      'sans-extension.png': green,
      'vert/1.png': green,
      'bleu/1.png': blue,
      'en or.png': gold,
    });
    expect(await galleries()).toEqual({ Un: ['red', 'green'], Deux: ['blue'], Trois: ['gold'] });
    expect(plan.warnings).toEqual([]);
    expect(plan.notes).toContain(messages.notes.unmatched(['vert/1.png']));
  });

  test('by SKU, barcode, name or folder, in the order of their numbers', async () => {
    const rows = [
      ['Un', 'A', ''],
      ['Deux', 'A-1', ''],
      ['Trois', 'C/7', '6191234567897'],
      ['Pâtée pour chat', 'D', ''],
    ];
    await importing(sheet(rows, 'Code-barres'), {
      'a (10).png': gold,
      'A_3.PNG': blue,
      'x/A-2.png': green,
      'A.png': red,
      'A-1-2.png': red,
      'A-1.png': gold,
      '6191234567897.png': red,
      'C_7.png': blue,
      'patee-pour-chat.png': green,
      'D/face.png': gold,
    });
    expect(await galleries()).toEqual({
      Un: ['red', 'green', 'blue', 'gold'],
      Deux: ['gold', 'red'],
      Trois: ['blue', 'red'],
      'Pâtée pour chat': ['gold', 'green'],
    });
  });

  test("a number in a product's folder is no SKU", async () => {
    const rows = [
      ['Un', '1'],
      ['Deux', '2'],
      ['Douze', '12'],
    ];
    await importing(sheet(rows), { '12/2.png': blue, '12/1.png': red, 'lot/1.png': gold });
    expect(await galleries()).toEqual({ Un: ['gold'], Deux: [], Douze: ['red', 'blue'] });
  });

  test('a file that a row names with its folder is no stand-in for a missing namesake', async () => {
    const rows = [
      ['Un', 'A', 'A/1.png'],
      ['Deux', 'B', 'B/1.png'],
      ['Trois', 'C', 'C/2.png'],
    ];
    const plan = await importing(sheet(rows, 'Images'), { 'B/1.png': red, 'lot/2.png': blue });
    expect(await galleries()).toEqual({ Un: [], Deux: ['red'], Trois: ['blue'] });
    expect(remarksOf(plan)).toEqual([[2, messages.leftOut('A/1.png', messages.causes.notSent)]]);
  });

  test("by the parent's SKU, at a later import too", async () => {
    const text = `ID,Type,SKU,Name,Published,Regular price,Categories,Parent,Attribute 1 name,Attribute 1 value(s)
1,variable,PULL,Pull,1,,Chat,,Taille,S
2,variation,P-S,Pull - S,1,10,,PULL,Taille,S`;
    await importing(text);
    await importing(text, { 'p-s.png': blue, 'pull.png': red });
    expect(await galleries()).toEqual({ Pull: ['red', 'blue'] });
  });

  test('the SKU of another product, or of a refused row, is no numbered picture', async () => {
    await importing(sheet([['Deux', 'A-1']]));
    const text = `${sheet([['Un', 'A']])}\ncher;1;Chat;Trois;A-2`;
    const plan = await importing(text, { 'A-1.png': red, 'A-2.png': green });
    expect(await galleries()).toEqual({ Un: [], Deux: [] });
    expect(plan.notes).toContain(messages.notes.unmatched(['A-1.png', 'A-2.png']));
  });

  test('nothing is guessed between two files, or two products', async () => {
    const rows = [
      ['Un', 'A', '1.png', '6191234567897'],
      ['Deux', 'B', '', '6191234567897'],
    ];
    const files = { 'a/1.png': red, 'b/1.png': blue, '6191234567897.png': gold };
    const plan = await importing(sheet(rows, 'Images', 'Code-barres'), files);
    expect(await galleries()).toEqual({ Un: [], Deux: [] });
    const message = messages.leftOut('1.png', messages.causes.ambiguous(['a/1.png', 'b/1.png']));
    expect(plan.warnings).toContainEqual({ row: 2, column: 'Images', kind: 'ambiguous', message });
    expect(plan.notes).toContain(messages.notes.shared(['6191234567897.png']));
  });

  test("the sheet's folder is silent about what does not match", async () => {
    await writeFile(join(api.dataDir, 'a.png'), red);
    await writeFile(join(api.dataDir, 'plage.png'), blue);
    const text = sheet([['Un', 'A']]);
    const { notes } = (await preview(text)).preview;
    expect(await importing(text, {}, { folder: api.dataDir })).toMatchObject({
      notes,
      warnings: [],
    });
    expect(await galleries()).toEqual({ Un: ['red'] });
  });
});

describe('storing', () => {
  test('a picture is turned upright, and loses its metadata', async () => {
    const photo = plainPicture(PALETTE.red, 40, 20).withMetadata({ orientation: 6 }).jpeg();
    await importing(sheet([['Un', 'A']]), { 'A.jpg': await photo.toBuffer() });
    const master = await readMaster(api.db, pictureIdOf((await catalogue()).Un.images[0]));
    const { width, height, exif } = await sharp(master).metadata();
    expect({ width, height, exif }).toEqual({ width: 20, height: 40, exif: undefined });
  });

  test('new pictures update a product, follow its own, and come once', async () => {
    const text = sheet([['Un', 'A']]);
    await importing(text, { 'A-2.png': blue });
    const files = { 'A.png': red, 'A-2.png': blue, 'A-3.png': red };
    expect((await preview(text, files)).preview).toMatchObject({ changes: [{}], unchanged: [] });
    expect(await countStored()).toBe(1);

    await importing(text, files);
    expect(await galleries()).toEqual({ Un: ['blue', 'red'] });
    expect((await catalogue()).Un.hasColors).toBe(false);
    expect((await preview(text, files)).preview).toMatchObject({ changes: [], warnings: [] });
  });

  test('a bad picture is a warning, and the next preview knows it', async () => {
    const text = sheet([['Un', 'A', 'cut.png | absent.png | phone.heic | good.png']], 'Images');
    const whole = await plainPicture(PALETTE.red, 300).png({ compressionLevel: 0 }).toBuffer();
    const files = {
      'cut.png': whole.subarray(0, 20_000),
      'phone.heic': Buffer.from('\0\0\0\x18ftypheic'),
      'good.png': green,
    };
    const warnings = [
      [2, messages.leftOut('cut.png', catalogueMessages.picture.damaged)],
      [2, messages.leftOut('absent.png', messages.causes.notSent)],
      [2, messages.leftOut('phone.heic', catalogueMessages.picture.unsupportedFormat('HEIC'))],
    ];
    expect(remarksOf(await importing(text, files))).toEqual(warnings);
    expect(await galleries()).toEqual({ Un: ['green'] });
    const again = (await preview(text, files)).preview;
    expect([again.changes, remarksOf(again)]).toEqual([[], warnings]);
  });

  test('when no picture was sent, it is said once', async () => {
    const rows = ['A', 'B'].map((sku) => [sku, sku, `${sku}.png`]);
    const plan = await importing(sheet(rows, 'Images'));
    expect(plan.warnings).toEqual([]);
    expect(plan.notes).toContain(messages.notes.noneSent(2));
  });

  test('a product takes thirty pictures', async () => {
    const files = {};
    for (let n = 1; n <= 31; n++)
      files[`A-${n}.png`] = await plainPicture(PALETTE.red, n).png().toBuffer();
    const plan = await importing(sheet([['Un', 'A']]), files);
    expect(remarksOf(plan)).toEqual([[2, messages.leftOut('A-31.png', messages.causes.full(30))]]);
    expect([(await catalogue()).Un.images.length, await countStored()]).toEqual([30, 30]);
  });
});

describe('colours', () => {
  const HEADERS = ['Images', 'Couleurs', 'Choix de couleur'];
  const sold = (images) => sheet([['Un', 'A', images, '#C00000 | #0000c0', 'Oui']], ...HEADERS);

  test("the shop's own pictures are kept, and a colour outlives a missing one", async () => {
    await importing(sheet([['Autre', 'Z']]), { 'Z.png': red });
    const [own] = (await catalogue()).Autre.images;
    const foreign = `/uploads/${'0'.repeat(32)}.webp`;
    const plan = await importing(sold(`${own} | ${foreign}`));
    expect(remarksOf(plan)).toEqual([[2, messages.leftOut(foreign, messages.causes.notInShop)]]);
    const colors = { imagesColors: ['#C00000', '#0000c0'], hasColors: true };
    expect((await catalogue()).Un).toMatchObject({ images: [own, ''], ...colors });
    expect((await preview(sold(`${own} | `))).preview).toMatchObject({ changes: [], warnings: [] });

    await importing(sold(`${own} | b.png`), { 'b.png': blue });
    const images = [own, expect.stringMatching(/^\/uploads/)];
    expect((await catalogue()).Un).toMatchObject({ images, ...colors });
  });

  test('a product sold by colour stays so, with no colour twice', async () => {
    await importing(sold('a.png | b.png'), { 'a.png': red, 'b.png': blue });
    const files = { 'A-2.png': gold, 'A-3.png': await plainPicture(PALETTE.gold).png().toBuffer() };
    const plan = await importing(sheet([['Un', 'A']]), files);
    expect(remarksOf(plan)).toEqual(Object.keys(files).map((n) => [2, messages.colors.added(n)]));
    const { hasColors, imagesColors } = (await catalogue()).Un;
    expect([hasColors, new Set(imagesColors).size]).toEqual([true, 4]);
  });

  test('a gallery of one colour can become a choice', async () => {
    const files = { 'a.png': red, 'b.png': blue };
    await importing(
      sheet([['Un', 'A', 'a.png | b.png', '#111111 | #111111', 'Non']], ...HEADERS),
      files,
    );
    expect((await importing(sold('a.png | b.png'), files)).warnings).toEqual([]);
    expect((await catalogue()).Un).toMatchObject({
      imagesColors: ['#C00000', '#0000c0'],
      hasColors: true,
    });
  });

  test('photos sent with an export make a gallery, for good', async () => {
    const input = [
      sheet([['Un', 'A', '', '', 'Oui']], ...HEADERS),
      { 'A.png': red, 'A-2.png': blue },
    ];
    await importing(...input);
    expect((await catalogue()).Un.hasColors).toBe(false);
    expect((await preview(...input)).preview).toMatchObject({ changes: [], warnings: [] });
  });
});

test('web addresses are downloaded when asked, on applying, and once', async () => {
  const site = await startSite(({ url }, response) => {
    response.writeHead(url === '/gone' ? 404 : 200).end(url === '/page' ? '<html>' : red);
  });
  const rows = ['red', 'red', 'gone', 'page'].map((path, n) => [
    `P${n}`,
    n + 1,
    `${site.origin}/${path}`,
  ]);
  const text = sheet(rows, 'Images');

  expect((await importing(text)).notes).toContain(messages.notes.linked(3));
  expect(Object.values(await galleries()).flat()).toEqual([]);
  expect((await preview(text, {}, { fetches: true })).linked).toBe(3);
  expect(site.asked).toEqual([]);

  const plan = await importing(text, {}, { fetches: true });
  expect(await galleries()).toEqual({ P0: ['red'], P1: ['red'], P2: [], P3: [] });
  expect([plan.changes.length, plan.unchanged.length]).toEqual([2, 2]);
  expect(remarksOf(plan)).toEqual([
    [4, messages.leftOut(`${site.origin}/gone`, messages.download.status(404))],
    [5, messages.leftOut(`${site.origin}/page`, catalogueMessages.picture.wrongType)],
  ]);

  const again = await importing(sheet(rows.slice(0, 2), 'Images'), {}, { fetches: true });
  expect([again.changes, site.asked.sort()]).toEqual([[], ['/gone', '/page', '/red']]);
});
