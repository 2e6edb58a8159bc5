import * as argon2 from '@node-rs/argon2';
import { afterAll, expect, test, vi } from 'vitest';

const hash = vi.fn(argon2.hash);
const verify = vi.fn(argon2.verify);

// On PostgreSQL the test files share their modules, so this one loads a server of its own.
vi.resetModules();
vi.doMock('@node-rs/argon2', () => ({ hash, verify }));
const { useApi } = await import('#tests/support/api.ts');
afterAll(() => {
  vi.doUnmock('@node-rs/argon2');
  vi.resetModules();
});

const api = useApi();

/** The algorithm and cost of each derivation since the last look. */
async function workDone() {
  const made = await Promise.all(hash.mock.results.map(({ value }) => value));
  const checked = verify.mock.calls.map(([stored]) => stored);
  vi.clearAllMocks();
  return [...made, ...checked].map((encoded) => encoded.split('$').slice(1, 4).join(' '));
}

test('a wrong password and an unknown e-mail get one answer, after the same work', async () => {
  const { user } = await api.customer();
  await workDone();
  const attempt = async (email) => {
    const answer = await api.post('/api/users/login', { email, password: 'Faux' });
    return { ...answer, headers: { ...answer.headers, date: '' }, work: await workDone() };
  };
  const known = await attempt(user.email);
  expect(known).toMatchObject({ status: 401, work: ['argon2id v=19 m=19456,t=2,p=1'] });
  expect(await attempt('inconnu@example.com')).toEqual(known);
});
