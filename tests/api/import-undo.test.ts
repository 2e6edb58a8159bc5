import { expect, test, vi } from 'vitest';
import { JOURNAL_DAYS } from '#domain/exchange/import-undo.ts';
import { DEFAULT_SETTINGS } from '#domain/settings/settings.ts';
import { pictureUrl } from '#domain/shared/pictures.ts';
import { removeDemoCatalogue } from '#server/catalogue/demo/removal.ts';
import { takeStock } from '#server/catalogue/products/stock.ts';
import { undoImport } from '#server/exchange/imports/write/undo.ts';
import { useApi } from '#tests/support/api.ts';
import { addProduct, listNames } from '#tests/support/catalogue.ts';
import { applied, sheetOf } from '#tests/support/import-calls.ts';
import {
  apply,
  knownByName,
  manyOf,
  planOf,
  productOf,
  sizeOf,
  write,
} from '#tests/support/import-plans.ts';
import { place } from '#tests/support/orders.ts';
import { expectMovementsToSum } from '#tests/support/stock.ts';
import { everyRow } from './support/every-row.ts';

const api = useApi();

const undo = (id, options) => undoImport(api.shop, id, options);
const idOf = async (name) => (await knownByName(api.db))[name].id;
const rowsOf = (table, column) => api.db.selectFrom(table).select(column).orderBy(column).execute();

async function buy(name, qty, size = 'normal') {
  return place(await api.customer(), [{ product: await idOf(name), size, qty }]);
}

async function edit(name, fields) {
  const saved = await (await api.admin()).put(`/api/products/${await idOf(name)}`, fields);
  expect(saved.status, saved.body.message).toBe(200);
}

const shelve = (task) => async (name, size, qty) => {
  const lines = [{ product: await idOf(name), size, qty }];
  const sent = await (await api.admin()).post(`/api/stock/${task}`, { lines });
  expect(sent.status, sent.body.message).toBeLessThan(300);
};
const receive = shelve('deliveries');
const count = shelve('counts');

async function catalogue() {
  await expectMovementsToSum(api.db);
  const known = Object.entries(await knownByName(api.db));
  return Object.fromEntries(known.map(([name, { product }]) => [name, product]));
}

test('undoing restores the catalogue after a restart, and a second time does nothing', async () => {
  await write(api, manyOf(120));
  const before = await catalogue();
  const id = await write(
    api,
    manyOf(630, (at) => ({ promotion: 5, stock: at, description: 'Promo' })),
  );
  await api.restart();
  const within = vi.fn();

  const outcome = await undo(id, { within });

  expect(outcome).toEqual({ removed: 510, restored: 120, kept: 0, notes: [] });
  expect(within).toHaveBeenCalledExactlyOnceWith(expect.anything(), outcome);
  expect(await catalogue()).toEqual(before);
  expect(await listNames(api, { keyword: 'promo' })).toEqual([]);
  const rows = await everyRow(api.db);
  expect(await undo(id)).toEqual(outcome);
  expect(await everyRow(api.db)).toEqual(rows);
});

test('later edits win, and what was sold does not come back, even when undone twice at once', async () => {
  await write(api, { Raised: { stock: 5 }, Drained: { stock: 5 }, Lowered: { stock: 9 } });
  const id = await write(api, {
    Raised: { stock: 20, description: 'Import', size: { price: 11_000 } },
    Drained: { stock: 20 },
    Lowered: { stock: 3 },
  });
  await buy('Raised', 2);
  await buy('Drained', 12);
  await buy('Lowered', 3);
  await edit('Raised', { description: 'À moi' });

  await Promise.all([undo(id), undo(id)]);

  expect(await catalogue()).toEqual({
    Raised: productOf('Raised', { stock: 3, description: 'À moi' }),
    Drained: productOf('Drained', { stock: 0 }),
    Lowered: productOf('Lowered', { stock: 6 }),
  });
});

test('a created product that was ordered, reviewed or restocked only goes off sale', async () => {
  const id = await write(api, {
    Deleted: {},
    Ordered: {},
    Reviewed: {},
    Counted: {},
    Supplied: {},
    Idle: {},
  });
  const admin = await api.admin();
  await admin.delete(`/api/products/${await idOf('Deleted')}`);
  await addProduct(admin, { name: 'Heir' });
  await buy('Ordered', 1);
  await (
    await api.customer()
  ).post(`/api/products/${await idOf('Reviewed')}/reviews`, { rating: 5, comment: 'Bien' });
  await edit('Counted', { countInStock: 8 });
  await write(api, { Supplied: { stock: 30 } });

  expect(await undo(id)).toEqual({
    removed: 1,
    restored: 0,
    kept: 4,
    notes: [expect.stringContaining('4 produits'), expect.stringContaining('1 produit supprimé')],
  });
  expect(await listNames(api)).toEqual(['Heir']);
  expect(await catalogue()).toMatchObject({
    Ordered: { stock: 4 },
    Counted: { stock: 8 },
    Supplied: { stock: 30 },
  });
});

test('a product that is ordered while the undoing is staged is not removed', async () => {
  const id = await write(api, manyOf(2));
  const demand = { productId: await idOf('Article 1'), size: 'normal', qty: 1 };
  let undoing;

  await api.db.transaction().execute(async (trx) => {
    await new Promise((onProgress) => (undoing = undo(id, { onProgress })));
    await takeStock(trx, demand, { cause: 'order', at: api.clock.now() });
  });

  expect(await undoing).toMatchObject({ removed: 1, kept: 1 });
  expect(await catalogue()).toEqual({
    'Article 1': productOf('Article 1', { active: false, stock: 4 }),
  });
});

test.each([
  ['newest', [2, 1, 0]],
  ['oldest', [0, 1, 2]],
])('imports may be undone from the %s on', async (_, order) => {
  await write(api, { Old: { stock: 5 } });
  const ids = [
    await write(api, { Old: { stock: 8 }, New: { stock: 9 } }),
    await write(api, { Old: { stock: 20 }, New: { stock: 4 } }),
    await write(api, { Old: { promotion: 10 }, New: { promotion: 10 } }),
  ];

  for (const at of order) await undo(ids[at]);

  expect(await catalogue()).toEqual({ Old: productOf('Old') });
});

test('a SKU given to another product, or a category that is gone, is not restored', async () => {
  await write(api, {
    A: { size: { sku: 'A' } },
    B: { size: { sku: 'B' } },
    C: { category: ['Oiseaux'] },
  });
  const id = await write(api, {
    A: { size: { sku: 'B' } },
    B: { size: { sku: 'Z' } },
    C: { category: ['Chien'] },
  });
  const admin = await api.admin();
  await addProduct(admin, { name: 'Other', sizesSkus: ['a'] });
  const categories = JSON.parse(
    JSON.stringify(DEFAULT_SETTINGS.categories).replace('Oiseaux', 'Volière'),
  );
  await admin.put('/api/settings', { categories });

  const { notes } = await undo(id);

  expect(notes).toEqual([
    expect.stringMatching(/référence.*2 produits/),
    expect.stringMatching(/catégories.*1 produit/),
  ]);
  expect(await catalogue()).toMatchObject({
    A: { sizes: [{ sku: 'B' }] },
    B: { sizes: [{ sku: 'Z' }] },
    C: { category: ['Chien'] },
  });
});

test('the aliases and bases that an import stored go with it', async () => {
  await write(api, { A: { aliases: ['first'], base: { after: '1' } }, B: {} });
  const plan = await planOf(api.db, {
    A: { aliases: ['first', 'second'], base: { before: '1', after: '2' } },
    B: { aliases: ['third'], base: { after: '3' } },
  });
  const id = await apply(api, { ...plan, changes: [], unchanged: plan.changes });
  expect(await rowsOf('product_aliases', 'alias')).toHaveLength(3);
  expect(await rowsOf('product_bases', 'terms')).toEqual([{ terms: '2' }, { terms: '3' }]);

  await undo(id);

  expect(await rowsOf('product_aliases', 'alias')).toEqual([{ alias: 'first' }]);
  expect(await rowsOf('product_bases', 'terms')).toEqual([{ terms: '1' }]);
});

test('a journal expires, and the next import deletes it', async () => {
  const id = await write(api, { A: {} });
  api.clock.advance(JOURNAL_DAYS * 86_400_000 + 1);

  await expect(undo(id)).rejects.toMatchObject({ status: 409, code: 'undo_expired' });

  const next = await write(api, { B: {} });
  expect(await rowsOf('import_journal_pages', 'import_id')).toEqual([{ import_id: next }]);
});

test('a stock that was counted or imported since is left as it is', async () => {
  await write(api, { Counted: { stock: 50 }, Imported: { stock: 50 }, Supplied: { stock: 50 } });
  const id = await write(api, {
    Counted: { stock: 0 },
    Imported: { stock: 0 },
    Supplied: { stock: 0 },
  });
  await edit('Counted', { countInStock: 48 });
  await write(api, { Imported: { stock: 49 } });
  await receive('Supplied', '', 6);

  expect((await undo(id)).notes).toEqual([expect.stringMatching(/stock.*2 produits/)]);
  expect(await catalogue()).toMatchObject({
    Counted: { stock: 48 },
    Imported: { stock: 49 },
    Supplied: { stock: 56 },
  });
});

test.each(['012', '021', '102', '120', '201', '210'])(
  'undone in the order %s, imports leave the first stock less what was sold',
  async (order) => {
    await write(api, { A: { stock: 10 } });
    const ids = [];
    for (const stock of [50, 3, 20]) {
      ids.push(await write(api, { A: { stock } }));
      await buy('A', 1);
    }

    for (const at of order) await undo(ids[at]);

    expect(await catalogue()).toMatchObject({ A: { stock: 7 } });
  },
);

test.each([45, 50])(
  'with %i sold, what an undoing could not take back is not owed',
  async (qty) => {
    await write(api, { A: { stock: 10 } });
    const first = await write(api, { A: { stock: 50 } });
    const { _id } = await buy('A', qty);
    const admin = await api.admin();
    for (const step of ['pay', 'deliver']) await admin.put(`/api/orders/${_id}/${step}`);
    await undo(first);
    await receive('A', '', 100);

    await undo(await write(api, { A: { stock: 130 } }));

    expect(await catalogue()).toMatchObject({ A: { stock: 100 } });
  },
);

test('a size that the import added stays once goods were received for it', async () => {
  const sizes = ['S', 'M', 'L', 'XL'].map((name) => sizeOf({ name }));
  await write(api, { A: { sizes: sizes.slice(0, 2), stock: [1, 2] } });
  const id = await write(api, { A: { sizes, stock: [9, 9, 9, 9] } });
  await edit('A', { sizesStock: [9, 7, 9, 9] });
  await receive('A', 'L', 20);

  expect((await undo(id)).notes).toEqual([
    expect.stringMatching(/stock.*1 produit/),
    expect.stringMatching(/taille.*1 produit/),
  ]);
  expect(await catalogue()).toMatchObject({ A: { sizes: sizes.slice(0, 3), stock: [1, 7, 20] } });
});

test('a picture that went with the demo is not restored', async () => {
  const [gone, kept] = ['a', 'b'].map((digit) => digit.repeat(32));
  const picture = { width: 1, height: 1, created_at: 0, bytes: Buffer.of(0) };
  const rows = [gone, kept].map((id) => ({ ...picture, id, is_demo: Number(id === gone) }));
  await api.db.insertInto('pictures').values(rows).execute();
  const gallery = { images: [gone, kept].map(pictureUrl), imagesColors: ['#000000', '#ffffff'] };
  await write(api, { A: gallery });
  const id = await write(api, { A: { images: [], imagesColors: [] } });
  await api.db.transaction().execute(removeDemoCatalogue);

  expect((await undo(id)).notes).toEqual([expect.stringMatching(/photos.*1 produit/)]);
  expect(await catalogue()).toMatchObject({
    A: { images: [pictureUrl(kept)], imagesColors: ['#ffffff'] },
  });
});

test('a created product that was worked on since stays whole, and is named', async () => {
  const id = await write(api, { ...manyOf(6), Draft: { active: false } });
  const admin = await api.admin();
  const pictured = { images: ['/a.webp'], imagesColors: ['#000000'], description: 'À moi' };
  await edit('Article 0', pictured);
  await admin.put('/api/promotions', { ids: [await idOf('Article 1')], promotion: 10 });
  await write(api, { 'Article 2': { size: { price: 12_000 } } });
  await count('Article 3', '', 5);
  await edit('Article 4', {});
  await edit('Draft', { active: true });

  expect(await undo(id)).toEqual({
    removed: 2,
    restored: 0,
    kept: 5,
    notes: [expect.stringMatching(/5 produits.*« Article 0 ».*« Draft »\.$/)],
  });
  expect(await catalogue()).toMatchObject({
    'Article 0': { ...pictured, active: false },
    'Article 1': { promotion: 10 },
    'Article 2': { sizes: [{ price: 12_000 }] },
    'Article 3': { stock: 5 },
    Draft: { active: true },
  });
});

const ORDERS = ['012', '021', '102', '120', '201', '210'];

test.each(ORDERS)('undone in the order %s, the newest that stands has its way', async (order) => {
  await write(api, { A: { description: 'Avant' } });
  const before = await catalogue();
  // The last brings back the values of the first.
  const fields = [11, 12, 11].map((n) => ({ description: `${n}`, size: { price: n * 1000 } }));
  const ids = [];
  for (const one of fields) ids.push(await write(api, { A: one, New: one }));

  const standing = new Set([0, 1, 2]);
  for (const at of order) {
    await undo(ids[at]);
    standing.delete(Number(at));
    const { description, size } = fields[Math.max(...standing)] ?? {};
    const left = { description, sizes: [size] };
    if (size) expect(await catalogue()).toMatchObject({ A: left, New: left });
  }

  expect(await catalogue()).toEqual(before);
});

test.each(ORDERS)(
  'undone in the order %s, added sizes go and a lone one is back',
  async (order) => {
    const sized = (stock, price, ...names) => ({
      sizes: names.map((name) => sizeOf({ name, price })),
      stock: names.map(() => stock),
    });
    await write(api, { Lone: { stock: 30 }, Sized: sized(1, 9000, 'S', 'M') });
    const before = await catalogue();
    const ids = [
      await write(api, { Lone: { size: { price: 7000 } }, Sized: sized(2, 9000, 'S', 'M', 'L') }),
      await write(api, { Lone: sized(4, 8000, 'S', 'M'), Sized: sized(2, 9500, 'S', 'M', 'L') }),
      await write(api, { Lone: sized(6, 8500, 'S', 'M'), Sized: sized(3, 9500, 'S', 'M', 'L') }),
    ];

    for (const at of order) await undo(ids[at]);

    expect(await catalogue()).toEqual(before);
  },
);

test.each(ORDERS)('undone in the order %s, a percent outlives exact sale prices', async (order) => {
  const sold = (name, price, formerPrice) => sizeOf({ name, price, formerPrice });
  await write(api, { A: { promotion: 50, sizes: [sold('S', 20_000, 0)], stock: [5] } });
  const before = await catalogue();
  const exact = (...sizes) => ({ A: { promotion: 0, sizes, stock: sizes.map(() => 5) } });
  const ids = [
    await write(api, { A: { size: { price: 10_000 } } }),
    await write(api, exact(sold('S', 5000, 10_000), sold('M', 12_000, 0))),
    await write(api, exact(sold('S', 5000, 10_000), sold('M', 9000, 12_000))),
  ];

  for (const at of order) await undo(ids[at]);

  expect(await catalogue()).toEqual(before);
});

test.each(ORDERS)('undone in the order %s, an emptied lone size has its stock', async (order) => {
  await write(api, { A: { stock: 7 } });
  const ids = [
    await write(api, { A: { stock: 3, promotion: 10 } }),
    await write(api, { A: { size: { name: 'S' }, stock: [0] } }),
    await write(api, { A: { stock: [9] } }),
  ];

  for (const at of order) await undo(ids[at]);

  expect(await catalogue()).toEqual({ A: productOf('A', { stock: 7 }) });
});

test.each(ORDERS)('undone in the order %s, sizes leave the lone one less a sale', async (order) => {
  const sized = (stock, ...prices) => ({
    A: { sizes: prices.map((price, at) => sizeOf({ name: `T${at}`, price })), stock },
  });
  await write(api, { A: { stock: 7 } });
  const ids = [
    await write(api, sized([4], 9000)),
    await write(api, sized([4, 3], 9000, 8000)),
    await write(api, sized([4, 3, 5], 9000, 7000, 6000)),
  ];
  await buy('A', 1, 'T0');

  for (const at of order) await undo(ids[at]);

  expect(await catalogue()).toEqual({ A: productOf('A', { stock: 6 }) });
});

test('a lone size does not come back beside one that the owner has added', async () => {
  await write(api, { A: {} });
  const id = await write(api, { A: { size: { name: 'S' }, stock: [5] } });
  await edit('A', { sizes: ['S', 'M'], sizesPrices: [10, 12], sizesStock: [5, 3] });
  const edited = await catalogue();

  expect((await undo(id)).notes).toEqual([expect.stringContaining('taille')]);
  expect(await catalogue()).toEqual(edited);
});

test('a promotion that was set since applies to the price that comes back', async () => {
  await write(api, { A: {} });
  const id = await write(api, { A: { size: { price: 12_000 } } });
  await edit('A', { promotion: 20 });

  await undo(id);

  expect(await catalogue()).toEqual({ A: productOf('A', { promotion: 20 }) });
});

test('two imports that are undone at once leave the first values, bases included', async () => {
  await write(api, { A: { base: { after: '0' } } });
  const ids = [
    await write(api, { A: { promotion: 10, base: { before: '0', after: '1' } } }),
    await write(api, { A: { promotion: 20, base: { before: '1', after: '2' } } }),
  ];

  await Promise.all(ids.map((id) => undo(id)));

  expect(await catalogue()).toEqual({ A: productOf('A') });
  expect(await rowsOf('product_bases', 'terms')).toEqual([{ terms: '0' }]);
});

test('a value typed again after its import was undone is the owner’s', async () => {
  await write(api, { A: {} });
  const first = await write(api, { A: { promotion: 10, description: 'Un' } });
  const second = await write(api, { A: { description: 'Deux' } });
  expect((await undo(first)).notes).toEqual([expect.stringMatching(/plus récentes.*« A »/)]);
  await edit('A', { promotion: 10 });
  const third = await write(api, { A: { promotion: 30 } });

  await undo(second);
  await undo(third);

  expect(await catalogue()).toEqual({ A: productOf('A', { promotion: 10 }) });
});

test('goods that were received, or counted without a gap, outlive the undoing', async () => {
  const sizes = ['S', 'M', 'L'].map((name) => sizeOf({ name }));
  const small = { sizes: sizes.slice(0, 1) };
  await write(api, { Confirmed: {}, Refilled: { stock: 10 }, Grown: small });
  const id = await write(api, {
    Confirmed: { stock: 50 },
    Refilled: { stock: 50 },
    Grown: { sizes, stock: [5, 9, 9] },
  });
  await count('Confirmed', '', 50);
  await buy('Refilled', 45);
  await receive('Refilled', '', 20);
  await receive('Grown', 'M', 20);
  await buy('Grown', 1, 'L');

  await undo(id);

  expect(await catalogue()).toMatchObject({
    Confirmed: { stock: 50 },
    Refilled: { stock: 20 },
    Grown: { sizes, stock: [5, 20, 0] },
  });
});

test('ordered goods that only the undone import made up do not go on sale at a cancellation', async () => {
  const admin = await api.admin();
  const { _id } = await addProduct(admin, { name: 'Laisse', countInStock: 7 });
  const { _id: id } = await applied(admin, sheetOf('Nom;Stock', 'Laisse;30'));
  const order = await place(await api.customer(), [{ product: _id, qty: 10 }]);
  await undo(id);
  expect((await admin.get('/api/stock/shortfalls')).body).toMatchObject([{ missing: 3 }]);
  await admin.post(`/api/orders/${order._id}/events`, { type: 'cancel' });
  expect((await catalogue()).Laisse.stock).toBe(7);
});
