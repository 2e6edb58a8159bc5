import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { unitPrice } from '#domain/cart/pricing.ts';
import { toMillimes } from '#domain/shared/money.ts';
import { addProduct } from '#server/catalogue/products/save.ts';
import { startApi } from '#tests/support/api.ts';

const SEED = 20260301;

// Few distinct values, so that every sort is full of ties.
const anyProduct = fc.record({
  name: fc.constantFrom('Balle', 'Balle rouge', 'Corde'),
  description: fc.constantFrom('', 'Livrée avec une balle.'),
  price: fc.constantFrom(9.995, 10, 19.99, 20),
  promotion: fc.constantFrom(0, 0, 15, 50),
  countInStock: fc.nat(1),
  category: fc.subarray(['Chien', 'Chat', 'Accessoires'], { minLength: 1 }),
  active: fc.constant(true),
});

let api;
let catalogue;

beforeAll(async () => {
  api = await startApi();
  await api.db.transaction().execute(async (trx) => {
    for (const [index, input] of fc.sample(anyProduct, { seed: SEED, numRuns: 40 }).entries()) {
      await addProduct(trx, input, { createdAt: index % 3 });
    }
  });
  catalogue = (await api.get('/api/products')).body;
});
afterAll(() => api.close());

const idsOf = (products) => products.map(({ _id }) => _id);
const list = async (query) => (await api.get(`/api/products?${new URLSearchParams(query)}`)).body;
const shownPrice = ({ price, promotion }) => unitPrice(toMillimes(price), promotion, 2);

const anyFilter = fc.record(
  {
    keyword: fc.constant('balle'),
    Cg: fc.constantFrom('Chien', 'Chat'),
    to: fc.constantFrom(10, 16.99),
  },
  { requiredKeys: [] },
);

function passes(product, { keyword, Cg, to }) {
  return (
    (!keyword || /balle/i.test(product.name + product.description)) &&
    (!Cg || product.category.includes(Cg)) &&
    (!to || shownPrice(product) <= toMillimes(to))
  );
}

test.each([
  ...['', 'Rating', 'date', 'highprice', 'lowprice'].map((filter) => ({ filter })),
  ...['id', 'name', 'price', 'category', 'stock'].flatMap((sort) => [
    { sort, direction: 'asc' },
    { sort, direction: 'desc' },
  ]),
])('paging by %o neither repeats nor drops a product', async (order) => {
  expect(catalogue).toHaveLength(40);
  await fc.assert(
    fc.asyncProperty(anyFilter, fc.integer({ min: 2, max: 15 }), async (filter, limit) => {
      const expected = catalogue.filter((product) => passes(product, filter));
      const paged = [];
      for (let page = 1; page <= expected.length / limit + 1; page += 1) {
        paged.push(...(await list({ ...order, ...filter, limit, page })));
      }
      expect(idsOf(paged).sort()).toEqual(idsOf(expected).sort());
      expect(idsOf(paged)).toEqual(idsOf(await list({ ...order, ...filter })));
    }),
    { seed: SEED, numRuns: 6 },
  );
});

test('cheapest first holds for the prices as they are shown', async () => {
  const prices = (await list({ filter: 'lowprice' })).map(shownPrice);
  expect(prices).toEqual(catalogue.map(shownPrice).sort((one, other) => one - other));
});
