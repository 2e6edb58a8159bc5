import { describe, expect, test } from 'vitest';
import { PASSWORD, useApi } from '#tests/support/api.ts';

const logged = [];
const api = useApi({ log: { write: (line) => logged.push(line) } });
const typed = (type) => ({ headers: { 'content-type': type } });
const JSON_TYPE = typed('application/json');

describe('what is tolerated', () => {
  test('a trailing slash, a space after an id, and empty parameters', async () => {
    const admin = await api.admin();
    const { _id } = admin.user;
    for (const url of [`${_id}/`, `${_id}%20`, `${_id}%20/`, 'profile/', '?page=&sort=&other=1']) {
      expect((await admin.get(`/api/users/${url}`, JSON_TYPE)).status, url).toBe(200);
    }
  });

  test('an empty body under any content type', async () => {
    const admin = await api.admin();
    for (const options of [undefined, JSON_TYPE, typed('application/x-www-form-urlencoded')]) {
      expect((await admin.post('/api/products/', '', options)).status).toBe(201);
      expect((await admin.put('/api/settings', '', options)).status).toBe(200);
    }
  });

  test('unknown fields, however deep or oddly named', async () => {
    const admin = await api.admin();
    const deep = '['.repeat(100_000) + ']'.repeat(100_000);
    const sent = `\uFEFF{"name":"Sami","x":${deep},"__proto__":{"isAdmin":false},"constructor":1}`;
    const { body } = await admin.put(`/api/users/${admin.user._id}`, sent, JSON_TYPE);
    expect(body).toEqual({ ...admin.user, name: 'Sami', version: expect.any(Number) });
  });
});

describe('what is refused', () => {
  test('a body that is too large, or not a JSON object', async () => {
    const cases = [
      ['{"email":', JSON_TYPE, 400, 'malformed_json'],
      ['[]', JSON_TYPE, 400, 'malformed_json'],
      [Buffer.from('{"email":"é"}', 'latin1'), JSON_TYPE, 400, 'malformed_json'],
      ['email=a', typed('application/x-www-form-urlencoded'), 415, 'wrong_type'],
      ['--x--', typed('multipart/form-data; boundary=x'), 415, 'wrong_type'],
      ['{}', typed(';;;'), 415, 'wrong_type'],
      [JSON.stringify({ email: 'a'.repeat(20 * 1024) }), JSON_TYPE, 413, 'too_large'],
    ];
    for (const [sent, options, status, code] of cases) {
      const answer = await api.post('/api/users/login', sent, options);
      expect([answer.status, answer.body.code]).toEqual([status, code]);
    }
  });

  test('a missing or mistyped field, by its French name', async () => {
    const { body } = await api.post('/api/users/login', { password: 12 });
    expect(body).toEqual({
      code: 'invalid',
      message: 'E-mail : ce champ est obligatoire.',
      fields: { email: 'Ce champ est obligatoire.', password: 'Il faut un texte.' },
    });
  });

  test('a field inside a list, by its path and its rank', async () => {
    const customer = await api.customer();
    const { body } = await customer.post('/api/orders', {
      orderItems: [{ product: 'a', qty: 1 }, { product: 'b' }],
      shippingAddress: {},
      totalPrice: 1,
    });
    expect(body.message).toBe('Quantité (n° 2) : ce champ est obligatoire.');
    expect(Object.keys(body.fields)).toEqual(['orderItems.1.qty']);
  });

  test('an endless list, with a short answer', async () => {
    const admin = await api.admin();
    const { status, body } = await admin.put('/api/settings', {
      categories: Array(200_000).fill(0),
    });
    expect([status, body.message]).toEqual([400, 'Catégories : il en faut au plus 20.']);
    expect(Object.keys(body.fields).length).toBeLessThanOrEqual(20);
  });

  test('text that cannot be stored', async () => {
    const account = { email: 'a@example.com', password: PASSWORD };
    for (const name of ['a\0b', 'a\ud83d']) {
      const { body } = await api.post('/api/users', { ...account, name });
      expect(body.fields).toEqual({ name: 'Ce texte contient un caractère interdit.' });
    }
    expect((await api.post('/api/users', { ...account, name: 'سامي 🐈' })).body.name).toBe(
      'سامي 🐈',
    );
  });

  test('a query outside its schema', async () => {
    const admin = await api.admin();
    const queries =
      'page=0 page=x page=1.5 page=Infinity page=1e99 limit=501 limit=1&limit=2 sort=x keyword=%00';
    for (const query of queries.split(' ')) {
      const { status, body } = await admin.get(`/api/users?${query}`);
      expect([status, Object.keys(body.fields ?? {})], query).toEqual([400, [query.split('=')[0]]]);
    }
    expect((await admin.get(`/api/users?page=${'9'.repeat(400)}`)).status).toBe(400);
    expect((await admin.get('/api/users?keyword=100%')).body).toEqual([]);
  });

  test('an unknown route or a malformed id, as not found', async () => {
    const ids = ['%E0%A4%A', '%00', '%ED%A0%80', 'a'.repeat(5000)];
    for (const url of ['/api/nothing', ...ids.map((id) => `/api/products/${id}`)]) {
      const { status, body } = await api.get(url);
      expect([status, body.code]).toEqual([404, 'not_found']);
    }
  });

  test('an upload with no whole file in it', async () => {
    const admin = await api.admin();
    const send = (...sent) => admin.post('/api/utils/upload', ...sent);
    const cut = '--x\r\nContent-Disposition: form-data; name="file"; filename="a.jpg"\r\n\r\nabc';
    const answers = [
      await send(),
      await send({ file: 'a' }),
      await send('abc', typed('multipart/form-data')),
      await send(cut, typed('multipart/form-data; boundary=x')),
      await admin.upload(Buffer.from('abc'), { field: 'photo' }),
    ];
    for (const { status, body } of answers) {
      expect([status, Object.keys(body.fields)]).toEqual([400, ['file']]);
    }
    expect((await admin.upload(Buffer.alloc(20 * 1024 * 1024 + 1))).status).toBe(413);
  });
});

test('a fault is masked in the answer, and is all that the log holds', async () => {
  logged.length = 0;
  const customer = await api.customer();
  await customer.get('/api/users/profile');
  await customer.get('/api/users');
  await api.db.schema.dropTable('tokens').execute();
  const { status, body } = await customer.put('/api/users/profile?token=secret-of-the-url', {
    password: PASSWORD,
  });
  expect([status, body.code]).toEqual([500, 'unexpected']);
  expect(JSON.stringify(body)).not.toContain('tokens');
  expect(logged.map((line) => JSON.parse(line))).toMatchObject([
    { route: '/api/users/profile', err: { message: expect.stringContaining('tokens') } },
  ]);
  for (const secret of [customer.token, PASSWORD, 'secret-of-the-url']) {
    expect(logged[0]).not.toContain(secret);
  }
});
