import { CompiledQuery } from 'kysely';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readFilters } from '#server/products/listing-filters.ts';
import { listProducts } from '#server/products/listing.ts';
import { findRelated } from '#server/products/related.ts';
import { understand } from '#server/products/search-correction.ts';
import { startApi } from '#tests/support/api.ts';
import { addProduct } from '#tests/support/catalogue.ts';

let api;
let product;

beforeAll(async () => {
  api = await startApi();
  product = await addProduct(await api.admin());
});
afterAll(() => api.close());

/** How SQLite reaches a table's rows, in each statement that `work` runs. */
async function stepsOn(table, work) {
  const statements = [];
  const watched = api.db.withPlugin({
    transformQuery({ node, queryId }) {
      statements.push(api.db.getExecutor().compileQuery(node, queryId));
      return node;
    },
    transformResult: ({ result }) => Promise.resolve(result),
  });
  await work(watched);
  const plans = await Promise.all(
    statements.map(({ sql, parameters }) =>
      api.db.executeQuery(CompiledQuery.raw(`explain query plan ${sql}`, parameters)),
    ),
  );
  const steps = plans.flatMap(({ rows }) => rows.map(({ detail }) => detail));
  return steps.filter((step) => `${step} `.includes(` ${table} `));
}

/** To count the products, to find the page, and to read it. */
async function planOf(query) {
  const filters = await readFilters(api.db, query, false);
  return stepsOn('products', (db) => listProducts(db, query, filters));
}

const BY_KEY = expect.stringContaining('INTEGER PRIMARY KEY');
const NARROWED = { Cg: 'Chat', from: 1, to: 20 };

test.each([undefined, 'Rating', 'date', 'highprice', 'lowprice'])(
  'filter=%s finds its page without reading a row',
  async (filter) => {
    const inIndex = expect.stringMatching(/^SEARCH products USING COVERING INDEX/);
    expect(await planOf({ filter })).toEqual([inIndex, inIndex, BY_KEY]);
    expect(await planOf({ filter, ...NARROWED })).toEqual([inIndex, inIndex, BY_KEY]);
  },
);

test('a search reads only its matches', async () => {
  for (const query of [{}, { filter: 'lowprice', ...NARROWED }]) {
    expect(await planOf({ keyword: 'croq', ...query })).toEqual([BY_KEY, BY_KEY, BY_KEY]);
  }
});

test('a list of ids reads only those products', async () => {
  const byId = expect.stringContaining('(id=?)');
  expect(await planOf({ ids: `${product._id},a,b,c` })).toEqual([byId, byId, BY_KEY]);
});

test('a correction looks words up, and never walks the vocabulary', async () => {
  const steps = await stepsOn('vocabulary', (db) => understand(db, 'croquete', 'active_products'));
  const byWord = expect.stringContaining('(word=?)');
  expect(steps).toEqual([expect.stringContaining('(opening=?)'), byWord, byWord]);
});

test('related products are found from their price, within a category set', async () => {
  expect(await stepsOn('products', (db) => findRelated(db, product._id))).toEqual([
    expect.stringContaining('(id=?)'),
    expect.stringContaining('category_set=? AND sale_price>?'),
    expect.stringContaining('category_set=? AND sale_price<?'),
  ]);
});
