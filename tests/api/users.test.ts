import { describe, expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';

const api = useApi();
const urlOf = ({ user }) => `/api/users/${user._id}`;

describe('the list of accounts', () => {
  async function fill() {
    const admin = await api.admin({ name: 'Zied', email: 'zied@example.com' });
    await api.customer({ name: 'Émna Ben Saïd', email: 'z_emna@example.com' });
    await api.customer({ name: 'ali 100%', email: 'ali@example.org' });
    await api.customer({ name: 'Farah', email: 'farah@example.com' });
    const names = async (query) =>
      (await admin.get(`/api/users?${new URLSearchParams(query)}`)).body.map(({ name }) => name);
    return { admin, names };
  }

  test('is newest first, or sorted by a column', async () => {
    const { names } = await fill();
    expect(await names({})).toEqual(['Farah', 'ali 100%', 'Émna Ben Saïd', 'Zied']);
    expect(await names({ sort: 'name' })).toEqual(['ali 100%', 'Émna Ben Saïd', 'Farah', 'Zied']);
    expect((await names({ sort: 'email' })).slice(0, 2)).toEqual(['ali 100%', 'Farah']);
    expect((await names({ sort: 'admin', direction: 'desc' }))[0]).toBe('Zied');
    expect((await names({ sort: 'date' }))[0]).toBe('Zied');
  });

  test('is searched without case, accents or patterns', async () => {
    const { names } = await fill();
    expect(await names({ keyword: 'SAID emna' })).toEqual(['Émna Ben Saïd']);
    expect(await names({ keyword: 'example.org' })).toEqual(['ali 100%']);
    expect(await names({ keyword: '%' })).toEqual(['ali 100%']);
    expect(await names({ keyword: '_' })).toEqual(['Émna Ben Saïd']);
    expect(await names({ keyword: 'emna farah' })).toEqual([]);
  });

  test('is paged, with links that keep the query', async () => {
    const { admin, names } = await fill();
    const { body, headers } = await admin.get('/api/users?sort=name&limit=1&page=2');
    const link = (page, rel) => `</api/users?sort=name&page=${page}&limit=1>; rel="${rel}"`;
    expect(body.map(({ name }) => name)).toEqual(['Émna Ben Saïd']);
    expect(headers['x-total-count']).toBe('4');
    expect(headers.link.split(', ')).toEqual([
      link(1, 'first'),
      link(1, 'prev'),
      link(3, 'next'),
      link(4, 'last'),
    ]);
    expect(await names({ page: '9' })).toEqual([]);
  });
});

describe('one account', () => {
  test('is read by its owner and by admins, and tells others nothing', async () => {
    const [admin, amel, other] = [await api.admin(), await api.customer(), await api.customer()];
    expect((await amel.get(urlOf(amel))).body).toEqual(amel.user);
    expect((await admin.get(urlOf(amel))).body).toEqual(amel.user);
    expect((await other.get(urlOf(amel))).status).toBe(403);
    expect((await other.get('/api/users/unknown')).status).toBe(403);
    for (const method of ['GET', 'PUT', 'DELETE']) {
      expect((await admin.call(method, '/api/users/unknown')).status).toBe(404);
    }
  });

  test('a change of role counts from the next request', async () => {
    const [admin, amel] = [await api.admin(), await api.customer()];
    await admin.put(urlOf(amel), { isAdmin: true });
    expect((await amel.get('/api/users')).status).toBe(200);
    await admin.put(urlOf(amel), { isAdmin: false });
    expect((await amel.get('/api/users')).status).toBe(403);
  });

  test('is edited under the rules of registration, and found under its new name', async () => {
    const [admin, amel] = [await api.admin(), await api.customer()];
    expect((await admin.put(urlOf(amel), { name: ' ' })).status).toBe(400);
    expect((await admin.put(urlOf(amel), { email: admin.user.email })).status).toBe(409);
    await admin.put(urlOf(amel), { name: 'Hédia' });
    const { body } = await admin.get('/api/users?keyword=hedia');
    expect(body).toEqual([{ ...amel.user, name: 'Hédia', version: expect.any(Number) }]);
  });

  test('once deleted, is signed out', async () => {
    const [admin, amel] = [await api.admin(), await api.customer()];
    expect((await admin.delete(urlOf(amel))).status).toBe(200);
    expect((await amel.get('/api/users/profile')).status).toBe(401);
    expect((await admin.get(urlOf(amel))).status).toBe(404);
  });
});

describe('the last admin', () => {
  test('is neither demoted nor deleted', async () => {
    const admin = await api.admin();
    const demoted = await admin.put(urlOf(admin), { name: 'Autre', isAdmin: false });
    expect([demoted.status, demoted.body.code]).toEqual([409, 'last_admin']);
    expect((await admin.delete(urlOf(admin))).status).toBe(409);
    expect((await admin.get(urlOf(admin))).body).toEqual(admin.user);
  });

  test('remains when all the admins leave at once', async () => {
    const admins = await Promise.all(Array.from({ length: 6 }, () => api.admin()));
    const answers = await Promise.all(
      admins.map((admin, index) =>
        index % 2 ? admin.delete(urlOf(admin)) : admin.put(urlOf(admin), { isAdmin: false }),
      ),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 200, 409]);
    const left = await api.db.selectFrom('users').select('id').where('is_admin', '=', 1).execute();
    expect(left).toHaveLength(1);
  });
});
