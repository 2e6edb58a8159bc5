import { buffer } from 'node:stream/consumers';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { openCatalogue } from '#server/exchange/imports/read/open.ts';
import { writeSheet } from '#server/platform/sheets/write.ts';
import { startApi, useApi } from '#tests/support/api.ts';
import { applied, detailOf, perform, previewed, sheetOf } from '#tests/support/import-calls.ts';
import { inColors, moveOrder, place, sell, stockOf } from '#tests/support/orders.ts';
import { expectMovementsToSum } from '#tests/support/stock.ts';

const MARK = 'Repère (ne pas modifier)';
const SIZES = { sizes: ['S', 'M'], sizesPrices: [10, 10] };
const COLLAR = { name: 'Collier', ...SIZES, sizesStock: [5, 7] };

const api = useApi();
let admin;

beforeEach(async () => {
  admin = await api.admin();
});

/** Its rows, each by header. */
async function exported(format = 'csv') {
  const { table } = await openCatalogue(
    (await admin.get(`/api/catalogue/export?format=${format}`)).bytes,
  );
  const rows = [];
  for await (const { cells } of table.rows()) {
    const texts = table.columns.map(({ header, index }) => [header, cells.get(index)?.text]);
    rows.push(Object.fromEntries(texts));
  }
  return rows;
}

/** As a spreadsheet saves it, which makes a number of whatever looks like one. */
async function saved(rows, { format = 'csv', without = [] } = {}) {
  const headers = Object.keys(rows[0]).filter((header) => !without.includes(header));
  const valueOf = (cell = null) =>
    /^\d+(?:[.,]\d+)?$/.test(cell) ? Number(String(cell).replace(',', '.')) : cell;
  const table = {
    name: 'Feuil1',
    columns: headers.map((header) => ({ header })),
    rows: rows.map((row) => headers.map((header) => valueOf(row[header]))),
  };
  return buffer(await writeSheet(format, table));
}

const imported = async (rows, options) => applied(admin, await saved(rows, options));
const edited = (rows, ...edits) => rows.map((row, at) => ({ ...row, ...edits[at] }));
const read = async (id) => (await admin.get(`/api/products/${id}`)).body;
const buy = (product, qty, size) => place(admin, [{ product, qty, size }]);
const remarks = async (done, kind) => (await detailOf(admin, done, `remarks?kind=${kind}`)).body;
const saying = (row, column, text) => ({ row, column, message: expect.stringContaining(text) });

async function edit(id, fields) {
  const { status, body } = await admin.put(`/api/products/${id}`, fields);
  expect(status, body.message).toBe(200);
}

async function shelve(task, product, qty, size) {
  const { status, body } = await admin.post(`/api/stock/${task}`, {
    lines: [{ product, qty, size }],
  });
  expect(status, body.message).toBeLessThan(300);
}

describe('a cell left as it was exported', () => {
  test.each(['csv', 'xlsx'])('leaves sales and deliveries, in %s', async (format) => {
    const shared = await sell(admin, { name: 'Laisse', ...SIZES });
    const sized = await sell(admin, COLLAR);
    const lone = await sell(admin, { name: 'Bol' });
    const rows = await exported(format);
    await buy(lone, 4);
    await buy(shared, 3, 'M');
    await shelve('deliveries', sized, 22, 'M');

    const repriced = rows.map((row) => ({ ...row, Prix: 12.5 })).reverse();
    const done = await imported(repriced, { format });

    expect(done.counts).toMatchObject({ updated: 3, errors: 0, warnings: 0 });
    expect(await read(lone)).toMatchObject({ price: 12.5, countInStock: 6 });
    expect(await read(shared)).toMatchObject({ sizesPrices: [12.5, 12.5], countInStock: 7 });
    expect(await read(sized)).toMatchObject({ sizes: ['S', 'M'], sizesStock: [5, 29] });
  });

  test('leaves all that the form changed, whichever column is deleted', async () => {
    const codes = { sizesSkus: ['007', 'B'], sizesBarcodes: ['0012345678905', ''] };
    const pictures = await inColors(admin, ['#aa3311', '#1133aa']);
    const ids = [
      await sell(admin, { ...COLLAR, ...codes, ...pictures, promotion: 15, description: 'Cuir' }),
      await sell(admin, { name: 'Sac', ...SIZES, sizesFormerPrices: [13], sizesWeights: [80] }),
    ];
    const rows = await exported();
    await edit(ids[0], {
      name: 'Collier tressé',
      description: 'Corde',
      promotion: 20,
      active: false,
      category: ['Chien'],
      images: pictures.images.slice(1),
      imagesColors: ['#00ff00'],
      hasColors: false,
      sizes: ['Petit', 'M', 'L'],
      sizesPrices: [11, 12, 13],
      sizesSkus: ['007', 'C', ''],
      sizesStock: [1, 2, 3],
    });
    await edit(ids[1], { sizesFormerPrices: [14, 15], sizesWeights: [90], countInStock: 2 });

    for (const column of ['', ...Object.keys(rows[0]).slice(0, -1)]) {
      const { counts } = await previewed(admin, await saved(rows, { without: [column] }));
      expect(counts, column).toMatchObject({ unchanged: 2, errors: 0, warnings: 0 });
    }
  });

  test('brings back no product, size or picture', async () => {
    const { images, imagesColors } = await inColors(admin, ['#aa3311', '#1133aa', '#33aa11']);
    const pictured = (...places) => ({
      images: places.map((at) => images[at]),
      imagesColors: places.map((at) => imagesColors[at]),
    });
    const collar = await sell(admin, { ...COLLAR, ...pictured(0, 1) });
    const gone = [await sell(admin, { name: 'Bol' }), await sell(admin, { name: 'Os' })];
    const rows = await exported();
    for (const id of gone) await admin.delete(`/api/products/${id}`);
    await edit(collar, { sizes: ['S'], sizesPrices: [10], sizesStock: [5], ...pictured(1) });

    const added = { Images: images.join(' | '), Couleurs: imagesColors.join(' | ') };
    const done = await imported(edited(rows, {}, { Prix: 3 }, added));

    expect(done.counts).toMatchObject({ created: 0, updated: 1 });
    expect(await remarks(done, 'error')).toEqual([saying(3, '', 'supprimé')]);
    expect(await remarks(done, 'warning')).toEqual([
      saying(2, '', 'supprimé'),
      saying(5, 'Taille', '« M »'),
    ]);
    expect(await read(collar)).toMatchObject({ sizes: ['S'], images: images.slice(1) });
  });

  test('gives way to one that was edited', async () => {
    const exact = await sell(admin, { name: 'Sac', sizesFormerPrices: [13] });
    const collar = await sell(admin, { ...COLLAR, promotion: 10 });
    const renamed = { Nom: 'Harnais', Catégories: 'Chien', 'Prix promo': 8 };
    const rows = edited(await exported(), { 'Prix promo': 8 }, renamed, { 'Promotion (%)': 50 });

    expect((await imported(rows)).counts).toMatchObject({ errors: 0, warnings: 0 });
    expect(await read(collar)).toMatchObject({
      name: 'Harnais',
      category: ['Chien'],
      promotion: 20,
    });
    expect(await read(exact)).toMatchObject({ price: 13, promotion: 50 });
  });
});

describe('a cell that both sides changed', () => {
  test('moves a stock by the difference, once, and again when it is edited again', async () => {
    const id = await sell(admin);
    const rows = await exported();
    await buy(id, 4);

    const done = await imported(edited(rows, { Stock: 25 }));
    expect(await remarks(done, 'warning')).toEqual([saying(2, 'Stock', 'il devient 21')]);
    await buy(id, 1);
    await imported(edited(rows, { Stock: 25, Prix: 11 }));
    expect(await stockOf(admin, id)).toBe(20);
    await imported(edited(rows, { Stock: 30, Prix: 11 }));
    expect(await stockOf(admin, id)).toBe(25);
    await expectMovementsToSum(api.db);
  });

  test('counts once a delivery that is in both', async () => {
    const id = await sell(admin, SIZES);
    const rows = await exported();
    await shelve('deliveries', id, 22, 'S');

    await imported(edited(rows, { 'Stock commun': 32, Prix: 11 }));

    expect(await stockOf(admin, id)).toBe(32);
  });

  test('refuses a stock that was counted, or set from another export', async () => {
    const id = await sell(admin, {
      sizes: ['S', 'M', 'L'],
      sizesPrices: [1, 2, 3],
      sizesStock: [5, 7, 0],
    });
    const older = await exported();
    await shelve('counts', id, 4, 'S');
    await imported(edited(await exported(), {}, { Stock: 9 }));

    const done = await imported(older.map((row) => ({ ...row, Stock: 20 })));

    expect(await remarks(done, 'error')).toEqual([2, 3].map((n) => saying(n, 'Stock', 'compté')));
    expect(await stockOf(admin, id)).toEqual([4, 9, 20]);
  });

  test('splits a shared stock only while it has not moved', async () => {
    const [sold, still] = [await sell(admin, SIZES), await sell(admin, SIZES)];
    const rows = (await exported()).map((row) => ({ ...row, Stock: 5 }));
    await buy(sold, 1, 'S');

    await imported(rows);

    expect([await stockOf(admin, sold), await stockOf(admin, still)]).toEqual([9, [5, 5]]);
  });

  test('takes the file’s price and says so, but not when the file comes again', async () => {
    const id = await sell(admin);
    const rows = await exported();
    await edit(id, { price: 15 });

    const first = await imported(edited(rows, { Prix: 12 }));
    expect(await remarks(first, 'warning')).toEqual([saying(2, 'Prix', 'aussi été modifiée')]);
    expect((await imported(edited(rows, { Prix: 13 }))).counts.warnings).toBe(0);
    await edit(id, { price: 16 });
    await imported(edited(rows, { Prix: 13 }));
    const original = await imported(rows);

    expect(await remarks(original, 'warning')).toEqual([saying(2, 'Prix', 'déjà modifié')]);
    expect((await read(id)).price).toBe(16);
  });

  test('is applied again once its import is undone', async () => {
    const id = await sell(admin);
    const rows = edited(await exported(), { Stock: 25, Prix: 12 });
    await perform(admin, await imported(rows), 'undo');

    await imported(rows);

    expect(await read(id)).toMatchObject({ price: 12, countInStock: 25 });
  });
});

describe('a row is the size that it was exported from', () => {
  test('when it is renamed, with its product, its stock and its orders', async () => {
    const id = await sell(admin, COLLAR);
    const order = await buy(id, 7, 'M');
    const rows = edited(await exported(), { Nom: 'Harnais' }, { Taille: 'Moyen', Prix: 12 });

    const done = await imported(rows);
    await moveOrder(admin, order._id, 'cancel');

    const [{ differences }] = (await detailOf(admin, done, 'changes?kind=updated')).body;
    expect(differences.map(({ label }) => label)).toEqual(['Nom', 'Taille', 'Prix']);
    const renamed = { name: 'Harnais', sizes: ['S', 'Moyen'], sizesStock: [5, 7] };
    expect(await read(id)).toMatchObject(renamed);
    expect((await imported(rows)).counts).toMatchObject({ unchanged: 1, warnings: 0 });
    await perform(admin, done, 'undo');
    expect(await read(id)).toMatchObject(COLLAR);
    await expectMovementsToSum(api.db);
  });

  test('when it is renamed in a file with no marks, unless the other sizes are left out', async () => {
    const id = await sell(admin, COLLAR);
    const order = await buy(id, 2, 'M');
    const header = 'Identifiant;Nom;Taille;Prix;Stock;Stock commun';
    const row = (size, price, stock) => `${id};Collier;${size};${price};${stock};`;

    await applied(admin, sheetOf(header, row('S', 10, 5), row('Moyen', 13, 5)));
    await moveOrder(admin, order._id, 'cancel');
    expect(await read(id)).toMatchObject({ sizes: ['S', 'Moyen'], sizesStock: [5, 7] });

    await applied(admin, sheetOf(header, row('XS', 10, 5)));
    expect((await read(id)).sizes).toEqual(['S', 'Moyen', 'XS']);
  });

  test('when two exchange their names, with a sale after the preview, and back', async () => {
    const id = await sell(admin, COLLAR);
    const rows = edited(await exported(), { Taille: 'M' }, { Taille: 'S' });
    const first = await buy(id, 1, 'S');
    const preview = await previewed(admin, await saved(rows));
    const second = await buy(id, 2, 'S');

    const done = await perform(admin, preview, 'apply');
    await moveOrder(admin, first._id, 'cancel');
    expect(await read(id)).toMatchObject({ sizes: ['M', 'S'], sizesStock: [3, 7] });
    expect((await imported(rows)).counts.unchanged).toBe(1);

    await perform(admin, done, 'undo');
    await moveOrder(admin, second._id, 'cancel');
    expect(await read(id)).toMatchObject(COLLAR);
  });

  test.each(['012', '021', '102', '120', '201', '210'])(
    'when renames and stocks are undone in the order %s',
    async (order) => {
      const id = await sell(admin, COLLAR);
      const done = [];
      for (const cells of [
        { Taille: 'Moyen', Stock: 9 },
        { Stock: 20, Prix: 11 },
        { Taille: 'Medium', Prix: 12 },
      ])
        done.push(await imported(edited(await exported(), {}, cells)));
      await buy(id, 1, 'Medium');

      for (const at of order) await perform(admin, done[at], 'undo');

      expect(await read(id)).toMatchObject({ ...COLLAR, sizesStock: [5, 6] });
    },
  );

  test('when the form has renamed it', async () => {
    const id = await sell(admin, COLLAR);
    const rows = await exported();
    await edit(id, { ...COLLAR, sizes: ['S', 'Moyen'] });

    await imported([{ ...rows[1], Prix: 12, Stock: 8 }]);

    const merged = { sizes: ['S', 'Moyen'], sizesPrices: [10, 12], sizesStock: [5, 8] };
    expect(await read(id)).toMatchObject(merged);
  });

  test('unless it is a copy, even one that is refused and imported later', async () => {
    const id = await sell(admin, COLLAR);
    const [small, medium] = await exported();
    const product = { ...small, Identifiant: null, Nom: 'Harnais' };
    const sizes = [
      { ...small, Taille: 'XS' },
      small,
      medium,
      { ...medium, Taille: 'L', Prix: 'x' },
    ];

    const done = await imported([...sizes, product]);
    const refused = String((await detailOf(admin, done, 'refused?format=csv')).bytes);
    await applied(admin, Buffer.from(refused.replace(';x;', ';14;')));

    expect(done.counts).toMatchObject({ created: 1, refusedRows: 1 });
    expect(await read(id)).toMatchObject({
      sizes: ['S', 'M', 'XS', 'L'],
      sizesStock: [5, 7, 5, 7],
    });
  });

  test('and takes no name or SKU that another has', async () => {
    const other = await sell(admin, { name: 'Bol', sizesSkus: ['X'] });
    await sell(admin, { ...COLLAR, sizesSkus: ['A', 'B'] });
    const [small] = await exported();

    for (const cells of [{ Référence: 'B' }, { Référence: 'X' }, { Taille: 'M' }]) {
      const { counts } = await previewed(admin, await saved([{ ...small, ...cells }]));
      expect(counts).toMatchObject({ updated: 0, refusedRows: 1 });
    }
    expect((await read(other)).sizesSkus).toEqual(['X']);
  });
});

test('a mark that was altered, or sorted apart from its row, refuses the row', async () => {
  await sell(admin, { name: 'Bol' });
  await sell(admin, { name: 'Os' });
  const rows = await exported();
  const marks = [{ [MARK]: rows[1][MARK] }, { [MARK]: `${rows[1][MARK]}1` }];

  const preview = await previewed(admin, await saved(edited(rows, ...marks)));

  expect(await remarks(preview, 'error')).toEqual([
    saying(2, MARK, 'autre produit'),
    saying(3, MARK, 'modifié'),
  ]);
});

test('every cell counts without a mark, and in another shop', async () => {
  const id = await sell(admin);
  const rows = await exported();
  await buy(id, 4);
  const elsewhere = await startApi();
  onTestFinished(() => elsewhere.close());
  const newcomer = await elsewhere.admin();

  await applied(newcomer, await saved(rows));
  await applied(newcomer, await saved(await exported()));
  await imported(rows, { without: [MARK] });

  expect((await newcomer.get('/api/products')).body).toMatchObject([{ countInStock: 6 }]);
  expect(await stockOf(admin, id)).toBe(10);
});
