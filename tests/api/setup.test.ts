import { expect, test } from 'vitest';
import { openShop } from '#server/workflows/setup/open-shop.ts';
import { issueSetupToken } from '#server/workflows/setup/setup-token.ts';
import { PASSWORD, useApi } from '#tests/support/api.ts';

const api = useApi();
const owner = { name: 'Gérante', email: 'gerante@example.com', password: PASSWORD };
const setUp = (token, more) => api.post('/api/setup', { ...owner, token, ...more });

test('the link creates the admin and the first settings, once', async () => {
  const token = await issueSetupToken(api.db);
  expect(JSON.stringify(await api.db.selectFrom('facts').selectAll().execute())).not.toContain(
    token,
  );
  const { status, body } = await setUp(token, { settings: { shopName: 'Chez Minou' } });
  expect([status, body.isAdmin]).toEqual([201, true]);
  expect((await api.as(body.token).get('/api/users')).status).toBe(200);
  expect((await api.get('/api/settings')).body.shopName).toBe('Chez Minou');
  expect((await setUp(token, { email: 'autre@example.com' })).status).toBe(409);
  expect(await issueSetupToken(api.db)).toBeUndefined();
});

test('only the latest link works', async () => {
  expect((await setUp('')).status).toBe(403);
  const old = await issueSetupToken(api.db);
  const latest = await issueSetupToken(api.db);
  expect((await setUp(old)).status).toBe(403);
  expect((await setUp(latest)).status).toBe(201);
});

test('a refused form does not spend the link', async () => {
  const token = await issueSetupToken(api.db);
  expect((await setUp(token, { password: 'faible' })).status).toBe(400);
  const { body } = await setUp(token, { settings: { taxRate: 7 } });
  expect(Object.keys(body.fields)).toEqual(['settings.taxRate']);
  expect((await setUp(token)).status).toBe(201);
});

test('a link used twice at once makes one admin', async () => {
  const token = await issueSetupToken(api.db);
  const answers = await Promise.all([setUp(token), setUp(token, { email: 'bis@example.com' })]);
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
});

test('whoever registered with the e-mail beforehand is signed out, not promoted', async () => {
  const earlier = await api.customer({ email: owner.email, password: 'Ancien1234' });
  expect((await setUp(await issueSetupToken(api.db))).body._id).toBe(earlier.user._id);
  expect((await earlier.get('/api/users')).status).toBe(401);
});

test('a shop that opened without the demo never gets it', async () => {
  await openShop(api.shop, { demo: true });
  expect((await api.get('/api/products')).body).toEqual([]);
});
