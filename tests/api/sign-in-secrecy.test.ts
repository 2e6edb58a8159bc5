import { hash, verify } from '@node-rs/argon2';
import { expect, test, vi } from 'vitest';
import { useApi } from '#tests/support/api.ts';

vi.mock('@node-rs/argon2', async (importOriginal) => {
  const real = await importOriginal();
  return { hash: vi.fn(real.hash), verify: vi.fn(real.verify) };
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
