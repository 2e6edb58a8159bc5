import { beforeEach, expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import { addProducts } from '#tests/support/catalogue.ts';

const KIBBLE = ['Chat', 'Croquettes'];

const api = useApi();
let products;

async function relatedTo(name) {
  const { status, body } = await api.get(`/api/products/${products[name]?._id ?? name}/related`);
  expect(status).toBe(200);
  return body.map((product) => product.name);
}

beforeEach(async () => {
  products = await addProducts(await api.admin(), {
    kibble: { category: KIBBLE, price: 20 },
    dearer: { category: KIBBLE, price: 90, promotion: 10 },
    cheaper: { category: KIBBLE, price: 18 },
    soldOut: { category: KIBBLE, countInStock: 0 },
    hidden: { category: KIBBLE, active: false, promotion: 10 },
    tin: { category: ['Chat', 'Humides'], price: 20 },
    bowl: { category: ['Chien', 'Chat', 'Accessoires'] },
    dogKibble: { category: ['Chien', 'Croquettes'], price: 20, promotion: 5 },
    flakes: { category: ['Autre', 'Poissons'] },
    pump: { category: ['Poissons'] },
    seeds: { category: ['Autre', 'Oiseaux'] },
  });
});

test('the same aisle comes first, nearest in price, then the rest for that animal', async () => {
  expect(await relatedTo('kibble')).toEqual(['cheaper', 'dearer', 'tin', 'bowl']);
  expect(await relatedTo('soldOut')).toEqual(['cheaper', 'kibble', 'dearer', 'tin']);
});

test("another animal's products never fill the list", async () => {
  expect(await relatedTo('dogKibble')).toEqual(['bowl']);
  expect(await relatedTo('flakes')).toEqual(['pump']);
  expect(await relatedTo('seeds')).toEqual([]);
});

test('an unknown or inactive product has none', async () => {
  expect(await relatedTo('unknown')).toEqual([]);
  expect(await relatedTo('hidden')).toEqual([]);
});
