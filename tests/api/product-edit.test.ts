import { beforeEach, describe, expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import { addProduct, listNames } from '#tests/support/catalogue.ts';
import { moveOrder, place, stockOf } from '#tests/support/orders.ts';

const api = useApi();
let admin;

const urlOf = ({ _id }) => `/api/products/${_id}`;
const read = async (product) => (await admin.get(urlOf(product))).body;

beforeEach(async () => {
  admin = await api.admin();
});

test('a new product is blank, inactive, and opens only to an admin', async () => {
  const { status, body } = await admin.post('/api/products/');
  expect(status).toBe(201);
  expect(body).toMatchObject({
    name: '',
    active: false,
    sizes: ['normal'],
    sizesPrices: [0],
    reviews: [],
  });
  expect(await read(body)).toEqual(body);
  expect((await api.get(urlOf(body))).status).toBe(404);
  expect((await (await api.customer()).get(urlOf(body))).status).toBe(404);
});

test("the form's payload is saved as typed, and outlives a restart", async () => {
  const saved = await addProduct(admin, {
    name: ' Collier <b>cuir</b> ',
    description: 'Deux lignes.\nEt voilà.',
    price: '99',
    promotion: '15',
    countInStock: '12',
    category: ['chien', 'ACCESSOIRES', 'Chien'],
    sizes: ['S', '', 'M', 's'],
    sizesPrices: ['12,5 DT', '3', '1 234,50', '7'],
    sizesBarcodes: ['0012', '', '0012', ''],
    sizesWeights: ['80', '', '', ''],
    Images: ['/a.webp', '', 'https://example.com/c.jpg'],
    imagesColors: ['#1F5FA8cc', '#000000', '#ffffff'],
  });
  expect(saved).toMatchObject({
    name: 'Collier <b>cuir</b>',
    description: 'Deux lignes.\nEt voilà.',
    price: 12.5,
    promotion: 15,
    countInStock: 12,
    category: ['Chien', 'Accessoires'],
    sizes: ['S', 'M'],
    sizesPrices: [12.5, 1234.5],
    sizesBarcodes: ['0012', '0012'],
    sizesWeights: [80, 0],
    images: ['/a.webp', '', 'https://example.com/c.jpg'],
    imagesColors: ['#1F5FA8cc', '#000000', '#ffffff'],
  });
  await api.restart();
  expect((await api.get(`${urlOf(saved)}%20`)).body).toEqual(saved);
});

test('a product sent back whole, or not at all, stays the same', async () => {
  const product = await addProduct(admin, {
    sizes: ['S', 'M'],
    sizesPrices: [1, 2.345],
    sizesStock: [3, 0],
    sizesSkus: ['', 'M-1'],
    images: ['/a.webp', '/b.webp'],
    hasColors: false,
  });
  const afterSaves = (saves) => ({ ...product, version: product.version + saves });
  expect((await admin.put(urlOf(product), product)).body).toEqual(afterSaves(1));
  expect((await admin.put(urlOf(product))).body).toEqual(afterSaves(2));
  expect((await admin.put(urlOf(product), { promotion: 5 })).body).toEqual({
    ...afterSaves(3),
    promotion: 5,
  });
});

test('two saves of different fields at once both count', async () => {
  const product = await addProduct(admin);
  await Promise.all(
    [{ name: 'Balle' }, { price: 7 }].map((input) => admin.put(urlOf(product), input)),
  );
  expect(await read(product)).toMatchObject({ name: 'Balle', price: 7 });
});

test('stock goes from shared to per size, and back', async () => {
  const product = await addProduct(admin, { sizes: ['S', 'M'], sizesPrices: [1, 2] });
  expect(product).not.toHaveProperty('sizesStock');
  const split = await admin.put(urlOf(product), { sizesStock: ['3', 4], countInStock: 99 });
  expect(split.body).toMatchObject({ sizesStock: [3, 4], countInStock: 7 });
  const shared = await admin.put(urlOf(product), { sizesStock: null });
  expect(shared.body.countInStock).toBe(7);
  expect(shared.body).not.toHaveProperty('sizesStock');
});

test('bad input names its field and changes nothing', async () => {
  const product = await addProduct(admin);
  const twoSizes = { sizes: ['S', 'M'], sizesPrices: [1, 2] };
  const refusals = [
    ['name', { name: ' ' }],
    ['name', { name: 'a'.repeat(201) }],
    ['name', { name: 'a\0b' }],
    ['category', { category: [] }],
    ['category', { category: ['Licornes'] }],
    ['price', { price: -1 }],
    ['price', { price: 1e21 }],
    ['price', { price: 'cher' }],
    ['price', { price: 0, sizes: [] }],
    ['promotion', { promotion: 100 }],
    ['promotion', { promotion: 1.5 }],
    ['countInStock', { countInStock: -1 }],
    ['countInStock', { countInStock: '2,5' }],
    ['sizesPrices.1', { ...twoSizes, sizesPrices: [1, 0] }],
    ['sizesStock.1', { ...twoSizes, sizesStock: [1] }],
    ['sizesSkus.1', { ...twoSizes, sizesSkus: ['A', 'a'] }],
    ['imagesColors.1', { images: ['/a', '/b'], imagesColors: ['#aabbcc', '#AABBCC80'] }],
    ['imagesColors.0', { images: ['/a'], imagesColors: ['red'] }],
    ['images.1', { Images: ['/a', '/a'], imagesColors: ['#000000', '#ffffff'] }],
    ['images.0', { images: ['javascript:void(0)'] }],
  ];
  for (const [field, input] of refusals) {
    const { status, body } = await admin.put(urlOf(product), { description: 'Perdue', ...input });
    expect(status, JSON.stringify(input)).toBe(400);
    expect(Object.keys(body.fields), JSON.stringify(input)).toEqual([field]);
  }
  expect(await read(product)).toEqual(product);
});

describe('SKUs', () => {
  test('one SKU is never on two products, whatever its case', async () => {
    const owner = await addProduct(admin, { name: 'Balle', sizesSkus: ['BAL-1'] });
    const other = await addProduct(admin);
    const input = { sizes: ['', 'M'], sizesPrices: ['', 2], sizesSkus: ['', ' bal-1'] };
    const { status, body } = await admin.put(urlOf(other), input);
    expect(status).toBe(409);
    expect(body.fields).toEqual({
      'sizesSkus.1': 'La référence « bal-1 » désigne déjà le produit « Balle ».',
    });
    expect(await read(other)).toEqual(other);

    await admin.delete(urlOf(owner));
    expect((await admin.put(urlOf(other), input)).status).toBe(200);
  });

  test('of two saves that want one SKU at once, one wins', async () => {
    const rivals = [await addProduct(admin), await addProduct(admin)];
    const answers = await Promise.all(
      rivals.map((one) => admin.put(urlOf(one), { sizesSkus: ['X'] })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test('two sizes can swap theirs', async () => {
    const product = await addProduct(admin, {
      sizes: ['S', 'M'],
      sizesPrices: [1, 2],
      sizesSkus: ['A', 'B'],
    });
    expect((await admin.put(urlOf(product), { sizesSkus: ['B', 'A'] })).body.sizesSkus).toEqual([
      'B',
      'A',
    ]);
  });
});

test('a deleted product is gone, with its reviews', async () => {
  const product = await addProduct(admin);
  await admin.post(`${urlOf(product)}/reviews`, { rating: 5 });
  expect((await admin.delete(urlOf(product))).status).toBe(200);
  expect(await listNames(admin, { includeInactive: true })).toEqual([]);
  expect(await api.db.selectFrom('reviews').select('id').execute()).toEqual([]);
});

test.each(['0'.repeat(24), 'x', '%27', '%00'])('the id %s is 404 for every call', async (id) => {
  const url = `/api/products/${id}`;
  const answers = [
    await admin.get(url),
    await admin.put(url, {}),
    await admin.delete(url),
    await admin.post(`${url}/reviews`, { rating: 5 }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([404, 404, 404, 404]);
});

test('only an admin edits the catalogue', async () => {
  const product = await addProduct(admin);
  for (const [client, status] of [
    [api, 401],
    [await api.customer(), 403],
  ]) {
    expect((await client.post('/api/products')).status).toBe(status);
    expect((await client.put(urlOf(product), { price: 1 })).status).toBe(status);
    expect((await client.delete(urlOf(product))).status).toBe(status);
  }
  expect(await read(product)).toEqual(product);
});

describe('a save that gives no stock', () => {
  const SIZED = {
    sizes: ['S', 'M'],
    sizesPrices: [1, 2],
    sizesStock: [7, 12],
    sizesSkus: ['S-1', 'M-1'],
  };

  test.each([
    ['renames a size', { sizes: ['S', 'Moyen'] }, [7, 12]],
    [
      'renames them all',
      { sizes: ['Petit', 'Moyen'], sizesPrices: [1, 2], countInStock: 19 },
      [7, 12],
    ],
    ['renames and reprices', { sizes: ['S', 'Moyen'], sizesPrices: [1, 3] }, [7, 12]],
    ['renames and moves', { sizes: ['Moyen', 'S'], sizesPrices: [2, 1] }, [12, 7]],
    [
      'renames by SKU',
      { sizes: ['Moyen', 'Petit'], sizesPrices: [5, 5], sizesSkus: ['M-1', 'S-1'] },
      [12, 7],
    ],
    ['renames and adds', { sizes: ['S', 'Moyen', 'L'], sizesPrices: [1, 2, 3] }, [7, 12, 0]],
    ['only moves', { sizes: ['M', 'S'] }, [12, 7]],
  ])('and %s keeps each shelf, with its orders', async (_, change, sizesStock) => {
    const product = await addProduct(admin, SIZED);
    const order = await place(admin, [{ product: product._id, size: 'M', qty: 2 }]);
    const { body } = await admin.put(urlOf(product), {
      ...change,
      ...(change.countInStock && { countInStock: 17 }),
    });
    expect(body.sizesSkus[sizesStock.indexOf(12)]).toBe('M-1');
    await moveOrder(admin, order._id, 'cancel');
    expect(await stockOf(admin, product._id)).toEqual(sizesStock);
  });

  test('is refused when nothing says which size takes over a shelf', async () => {
    const product = await addProduct(admin, SIZED);
    const { status, body } = await admin.put(urlOf(product), {
      sizes: ['S', 'L', 'XL'],
      sizesPrices: [1, 3, 4],
    });
    expect([status, body.fields.sizesStock]).toEqual([
      400,
      expect.stringMatching(/stock de « M »/),
    ]);
  });
});

test('a row that is moved to the place of a removed size does not inherit its orders', async () => {
  const product = await addProduct(admin, {
    sizes: ['S', 'M'],
    sizesPrices: [5, 5],
    sizesStock: [6, 4],
  });
  const order = await place(admin, [{ product: product._id, size: 'S', qty: 2 }]);
  await admin.put(urlOf(product), {
    sizes: ['Moyen', 'XL'],
    sizesOrigins: ['M', ''],
    sizesPrices: [5, 5],
    sizesStock: [4, 4],
  });
  await moveOrder(admin, order._id, 'cancel');
  expect(await stockOf(admin, product._id)).toEqual([4, 4]);
});

test('a promotion may come with its sign', async () => {
  expect((await addProduct(admin, { promotion: '15 %' })).promotion).toBe(15);
});

describe('a product that waits for its first save', () => {
  const start = async () => (await admin.post('/api/products', { onFirstSave: true })).body;
  const listed = async () => (await admin.get('/api/products?includeInactive=true')).body;

  test('is a blank that only an admin reads, and no list holds', async () => {
    const unsaved = await start();
    expect((await admin.get(urlOf(unsaved))).body).toEqual(unsaved);
    expect([(await api.get(urlOf(unsaved))).status, await listed()]).toEqual([404, []]);
    const { body: blank } = await admin.post('/api/products');
    expect(unsaved).toEqual({
      ...blank,
      _id: unsaved._id,
      version: 0,
      createdAt: unsaved.createdAt,
    });
  });

  test('enters the catalogue once, at a save that is sound', async () => {
    const unsaved = await start();
    const save = async (input) =>
      (await admin.put(urlOf(unsaved), { ...input, version: 0 })).status;
    expect([await save({ price: 'cher' }), await listed()]).toEqual([400, []]);
    expect([await save({ name: 'Balle', countInStock: 4 }), await save({ name: 'Os' })]).toEqual([
      200, 409,
    ]);
    expect(await listed()).toMatchObject([{ _id: unsaved._id, name: 'Balle', countInStock: 4 }]);
    await admin.delete(urlOf(unsaved));
    expect(await save({ name: 'Balle' })).toBe(404);
  });
});
