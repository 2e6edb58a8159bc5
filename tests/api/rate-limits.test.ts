import { describe, expect, test } from 'vitest';
import { networkOf } from '#server/http/network.ts';
import { ALLOWANCES } from '#server/http/rate-limits.ts';
import { PASSWORD, useApi } from '#tests/support/api.ts';

const times = (count, send) => Promise.all(Array.from({ length: count }, (_, n) => send(n)));
const statusesOf = (answers) => answers.map(({ status }) => status).sort();
const { perAccount } = ALLOWANCES.signIn;

describe('with rate limits', () => {
  const api = useApi({ rateLimits: true });
  const signIn = (email, password, address) =>
    api.post('/api/users/login', { email, password }, { address });

  test('wrong passwords close one account for a while, even across a restart', async () => {
    const [{ user }, neighbour] = [await api.customer(), await api.customer()];
    const answers = await times(perAccount + 2, (n) =>
      signIn(n % 2 ? user.email : ` ${user.email.toUpperCase()}`, 'Faux', `192.0.2.${n}`),
    );
    expect(statusesOf(answers)).toEqual([...Array(perAccount).fill(401), 429, 429]);

    await api.restart();
    const { status, headers, body } = await signIn(user.email, PASSWORD);
    expect([status, body.message]).toEqual([429, 'Trop de tentatives. Réessayez dans 15 minutes.']);
    expect((await signIn(neighbour.user.email, PASSWORD)).status).toBe(200);

    api.clock.advance(Number(headers['retry-after']) * 1000);
    expect((await signIn(user.email, PASSWORD)).status).toBe(200);
  });

  test('a right password wipes the count', async () => {
    const { user } = await api.customer();
    await times(perAccount - 1, () => signIn(user.email, 'Faux'));
    await signIn(user.email, PASSWORD);
    expect((await signIn(user.email, PASSWORD)).status).toBe(200);
  });

  test('an address is limited whatever the accounts, and other addresses are not', async () => {
    const { perAddress } = ALLOWANCES.setUpShop;
    const setUp = (n, address) =>
      api.post(
        '/api/setup',
        { name: 'a', email: `${n}@example.com`, password: '', token: '' },
        { address },
      );
    const answers = await times(perAddress + 1, (n) => setUp(n, '192.0.2.1'));
    expect(statusesOf(answers)).toEqual([...Array(perAddress).fill(403), 429]);
    expect((await setUp(0, '192.0.2.2')).status).toBe(403);
  });

  test('a signed-in customer is limited alone', async () => {
    const [eager, neighbour] = [await api.customer(), await api.customer()];
    const review = (customer) => customer.post('/api/products/unknown/reviews', { rating: 5 });
    await times(ALLOWANCES.reviewProduct.perAccount, () => review(eager));
    expect([(await review(eager)).status, (await review(neighbour)).status]).toEqual([429, 404]);
  });
});

describe('without rate limits', () => {
  const api = useApi({ rateLimits: false });

  test('nothing is counted', async () => {
    const answers = await times(perAccount + 1, () =>
      api.post('/api/users/login', { email: 'a@example.com', password: 'Faux' }),
    );
    expect(statusesOf(answers)).toEqual(Array(perAccount + 1).fill(401));
  });
});

test('an IPv6 subscriber is one address', () => {
  expect(networkOf('2001:db8::1')).toBe(networkOf('2001:db8:0:0:a:b:c:d'));
  expect(networkOf('2001:db8::1')).not.toBe(networkOf('2001:db8:0:1::1'));
  expect(networkOf('::ffff:192.0.2.1')).toBe(networkOf('192.0.2.1'));
});
