import { expect, onTestFinished, test } from 'vitest';
import { buildApp } from '#server/app.ts';
import { clientFor, injectChecked } from '#tests/support/api-client.ts';
import { useApi } from '#tests/support/api.ts';
import { orderOf, sell, stockOf } from '#tests/support/orders.ts';

const api = useApi();

/** Calls to another app with its own connections, which only the database can keep in step. */
async function rivalApp() {
  const db = await api.connect();
  const app = await buildApp({ ...api.shop, db }, { rateLimits: false, webDir: api.dataDir });
  onTestFinished(() => app.close().then(() => db.destroy()));
  return ({ token }) => clientFor((request) => injectChecked(app, request), token);
}

test('promotions, renames, saves and reviews neither deadlock with orders nor undo them', async () => {
  const [admin, customer, onRival] = [await api.admin(), await api.customer(), await rivalApp()];
  const ids = [];
  for (let n = 0; n < 6; n += 1) ids.push(await sell(admin, { countInStock: 50 }));
  const { categories } = (await api.get('/api/settings')).body;
  const lines = ids.map((product) => ({ product, qty: 1 }));
  const rival = onRival(admin);

  let from = 'Chat';
  for (let round = 1; round <= 5; round += 1) {
    const to = `Félin ${round}`;
    const answers = await Promise.all([
      rival.put('/api/promotions', { ids, promotion: round }),
      rival.put('/api/settings', {
        categories: categories.map((one) => (one.name === 'Chat' ? { ...one, name: to } : one)),
        renamedCategories: [{ from, to }],
      }),
      rival.put(`/api/products/${ids[0]}`, { description: to }),
      onRival(customer).post(`/api/products/${ids[1]}/reviews`, { rating: round }),
      customer.post(`/api/products/${ids[1]}/reviews`, { rating: round }),
      ...[1, 2, 3, 4].map(() => customer.post('/api/orders', orderOf(lines))),
    ]);
    expect(answers.filter(({ status }) => status > 201).map(({ body }) => body)).toEqual([]);
    from = to;
  }

  expect(await Promise.all(ids.map((id) => stockOf(admin, id)))).toEqual(ids.map(() => 30));
  expect((await api.get(`/api/products/${ids[1]}`)).body).toMatchObject({
    category: ['Félin 5'],
    promotion: 5,
    numReviews: 1,
  });
});
