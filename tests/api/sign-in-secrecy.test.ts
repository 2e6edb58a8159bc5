import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useApi } from '#tests/support/api.ts';

const api = useApi();

/** Gives the algorithm and cost of each derivation that the password thread made since the last look. */
function watchWork() {
  const asked = vi.spyOn(Worker.prototype, 'postMessage');
  const heard = vi.spyOn(Worker.prototype, 'emit');
  onTestFinished(() => [asked, heard].forEach((spy) => spy.mockRestore()));
  return () => {
    const answers = heard.mock.calls.filter(([event]) => event === 'message');
    const hashes = asked.mock.calls.map(([{ stored }], turn) => stored ?? answers[turn][1]);
    vi.clearAllMocks();
    return hashes.map((encoded) => encoded.split('$').slice(1, 4).join(' '));
  };
}

test('a wrong password and an unknown e-mail get one answer, after the same work', async () => {
  const { user } = await api.customer();
  const workDone = watchWork();
  const attempt = async (email) => {
    const answer = await api.post('/api/users/login', { email, password: 'Faux' });
    return { ...answer, headers: { ...answer.headers, date: '' }, work: workDone() };
  };
  const known = await attempt(user.email);
  expect(known).toMatchObject({ status: 401, work: ['argon2id v=19 m=19456,t=2,p=1'] });
  expect(await attempt('inconnu@example.com')).toEqual(known);
});
