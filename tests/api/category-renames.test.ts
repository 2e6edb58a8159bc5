import { expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import { addProducts, listNames } from '#tests/support/catalogue.ts';
import { useWebDir } from '#tests/support/web-dir.ts';

const api = useApi({ webDir: useWebDir() });
const tree = (...children) => [{ name: 'Autre', children }];

async function openShop() {
  const admin = await api.admin();
  const products = await addProducts(admin, {
    Flocons: { category: ['Poissons'] },
    Graines: { category: ['Oiseaux'] },
    Bassin: { category: ['Poissons', 'Oiseaux'] },
  });
  return {
    admin,
    rename: (categories, ...pairs) =>
      admin.put('/api/settings', {
        categories,
        renamedCategories: pairs.map(([from, to]) => ({ from, to })),
      }),
    categoryOf: async (name) =>
      (await api.get(`/api/products/${products[name]._id}`)).body.category,
  };
}
const found = async (query) => (await listNames(api, query)).toSorted();

test('a renamed category keeps its products, in filters and in search', async () => {
  const { rename } = await openShop();
  expect(await found({ keyword: 'poissons' })).toEqual(['Bassin', 'Flocons']);
  const { status } = await rename(tree('Aquariophilie', 'Oiseaux'), ['Poissons', ' aquariophilie']);
  expect(status).toBe(200);
  expect(await found({ Cg: 'Aquariophilie' })).toEqual(['Bassin', 'Flocons']);
  expect(await found({ keyword: 'aquariophilie' })).toEqual(['Bassin', 'Flocons']);
  expect(await found({ keyword: 'aquariofhilie' })).toEqual(['Bassin', 'Flocons']);
  expect(await found({ keyword: 'poissons' })).toEqual([]);
});

test("a slide's link follows the rename, unless it leaves the shop", async () => {
  const { admin, rename } = await openShop();
  const others = ['https://example.com/shop?cg=Poissons', '/shop?cg=Oiseaux', '/about'];
  for (const link of ['/shop?cg=Autre_poissons&promo=1', ...others]) {
    await admin.post('/api/slides', { title: 'À voir', link });
  }
  await rename(tree('Aquarium', 'Oiseaux'), ['Poissons', 'Aquarium']);
  const links = (await api.get('/api/slides')).body.map(({ link }) => link);
  expect(links).toEqual(['/shop?cg=Autre_Aquarium&promo=1', ...others]);
});

test('old links lead to the latest name, until theirs is given to another category', async () => {
  const { rename } = await openShop();
  const leadsTo = async (url) => (await api.app.inject({ url })).headers.location;
  await rename(tree('Aquarium', 'Oiseaux'), ['Poissons', 'Aquarium']);
  await rename(tree('Mer', 'Oiseaux'), ['Aquarium', 'Mer']);
  for (const Cg of ['poissons', 'Autre_Aquarium']) {
    expect(await found({ Cg })).toEqual(['Bassin', 'Flocons']);
    expect(await found({ Cg, sort: 'name' })).toEqual(['Bassin', 'Flocons']);
  }
  expect(await leadsTo('/shop?cg=Autre_Poissons&filter=date')).toBe(
    '/shop?cg=Autre_Mer&filter=date',
  );
  expect(await leadsTo('/shop?cg=Mer')).toBeUndefined();

  await rename(tree('Mer', 'Oiseaux', 'Poissons'));
  expect(await found({ Cg: 'Poissons' })).toEqual([]);
  expect(await leadsTo('/shop?cg=Poissons')).toBeUndefined();
  expect(await leadsTo('/shop?cg=Aquarium')).toBe('/shop?cg=Mer');
});

test('two names can be swapped, or merged into one', async () => {
  const { rename, categoryOf } = await openShop();
  await rename(tree('Oiseaux', 'Poissons'), ['Poissons', 'Oiseaux'], ['Oiseaux', 'Poissons']);
  expect(await categoryOf('Flocons')).toEqual(['Oiseaux']);
  expect(await categoryOf('Graines')).toEqual(['Poissons']);
  await rename(tree('Oiseaux'), ['Poissons', 'Oiseaux']);
  expect(await categoryOf('Bassin')).toEqual(['Oiseaux']);
  expect(await found({ Cg: 'Oiseaux' })).toEqual(['Bassin', 'Flocons', 'Graines']);
});

test.each([
  [tree('Aquarium'), ['Poissons', 'Aquarium'], 409, '« Oiseaux »'],
  [tree('Aquarium', 'Oiseaux'), ['Poissons', 'Mer'], 400, '« Mer »'],
  [tree('Aquarium', 'Oiseaux'), ['Reptiles', 'Aquarium'], 400, '« Reptiles »'],
])('a refused rename changes nothing: %j %j', async (categories, pair, status, cause) => {
  const { rename, categoryOf } = await openShop();
  const refusal = await rename(categories, pair);
  expect(refusal.status).toBe(status);
  expect(refusal.body.fields.categories).toContain(cause);
  expect(await categoryOf('Flocons')).toEqual(['Poissons']);
});
