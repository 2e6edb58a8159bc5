import { describe, expect, test } from 'vitest';
import { buildApp } from '#server/app.ts';
import { networkOf } from '#server/platform/http/network.ts';
import { ALLOWANCES } from '#server/platform/http/rate-limits.ts';
import { PASSWORD, useApi } from '#tests/support/api.ts';
import { orderOf } from '#tests/support/orders.ts';

const times = (count, send) => Promise.all(Array.from({ length: count }, (_, n) => send(n)));
const statusesOf = (answers) => answers.map(({ status }) => status).sort();
const { perAccount, perAccountAtAddress } = ALLOWANCES.signIn;

describe('with rate limits', () => {
  const api = useApi({ rateLimits: true });
  const signIn = (email, password, address) =>
    api.post('/api/users/login', { email, password }, { address });

  test('wrong passwords from many addresses close one account for a while, even across a restart', async () => {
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

  test('a stranger who keeps guessing shuts out nobody but themselves', async () => {
    const { user } = await api.admin();
    const answers = await times(perAccount + 1, () => signIn(user.email, 'Faux', '192.0.2.1'));
    expect(answers.filter(({ status }) => status === 401)).toHaveLength(perAccountAtAddress);
    expect((await signIn(user.email, PASSWORD, '192.0.2.1')).status).toBe(429);
    expect((await signIn(user.email, PASSWORD, '192.0.2.2')).status).toBe(200);
  });

  test.each([
    [
      '/api/users',
      ALLOWANCES.register.perAccountAtAddress,
      { name: '', email: 'a@example.com', password: '' },
    ],
    ['/api/orders', ALLOWANCES.placeOrder.perAccount, orderOf([{ product: 'none', qty: 1 }])],
    ['/api/utils/upload', ALLOWANCES.uploadPicture.perAccount, undefined],
  ])('%s takes %i calls from one account, and no more', async (url, allowed, body) => {
    const admin = await api.admin();
    const send = () => (url === '/api/users' ? api : admin).post(url, body);
    const answers = await times(allowed + 1, send);
    expect(answers.filter(({ status }) => status === 429)).toHaveLength(1);
  });

  test('an unknown e-mail is limited like a known one', async () => {
    const answers = await times(perAccountAtAddress + 1, () => signIn('a@example.com', 'Faux'));
    expect(statusesOf(answers)).toEqual([...Array(perAccountAtAddress).fill(401), 429]);
  });

  test('visitors who name no account share no count', async () => {
    const reset = (address) =>
      api.post('/api/users/reset-password', { token: 'a', password: PASSWORD }, { address });
    await times(ALLOWANCES.resetPassword.perAddress, () => reset('192.0.2.1'));
    expect((await reset('192.0.2.1')).status).toBe(429);
    expect((await reset('192.0.2.2')).status).toBe(403);
  });

  test.each([
    { trustProxy: undefined, believed: false },
    { trustProxy: ['10.0.0.0/8'], believed: false },
    { trustProxy: ['loopback'], believed: true },
    { trustProxy: 1, believed: true },
  ])('trusting $trustProxy, a forwarded address counts: $believed', async (setting) => {
    const app = await buildApp(api.shop, { trustProxy: setting.trustProxy, webDir: api.dataDir });
    const setUp = async (forwarded) => {
      const { statusCode } = await app.inject({
        method: 'POST',
        url: '/api/setup',
        headers: { 'x-forwarded-for': forwarded },
        payload: { name: 'a', email: '', password: '', token: '' },
      });
      return statusCode;
    };
    // The proxy appends the last address; the client may have written the others.
    await times(ALLOWANCES.setUpShop.perAddress, (n) => setUp(`198.51.100.${n}, 192.0.2.1`));
    expect(await setUp('203.0.113.1, 192.0.2.1')).toBe(429);
    expect(await setUp('192.0.2.2')).toBe(setting.believed ? 403 : 429);
    await app.close();
  });

  test('a right password wipes the count', async () => {
    const { user } = await api.customer();
    await times(perAccountAtAddress - 1, () => signIn(user.email, 'Faux'));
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
    const answers = await times(perAccountAtAddress + 1, () =>
      api.post('/api/users/login', { email: 'a@example.com', password: 'Faux' }),
    );
    expect(statusesOf(answers)).toEqual(Array(perAccountAtAddress + 1).fill(401));
  });
});

test('a forwarded port or nonsense makes no new address', () => {
  expect(networkOf('192.0.2.1:50000')).toBe('192.0.2.1');
  expect(networkOf('[2001:db8::1]:50000')).toBe(networkOf('2001:db8::1'));
  expect(networkOf('a.'.repeat(4000))).toBe(networkOf('_hidden'));
});

test('an IPv6 subscriber is one address', () => {
  expect(networkOf('2001:db8::1')).toBe(networkOf('2001:db8:0:0:a:b:c:d'));
  expect(networkOf('2001:db8::1')).not.toBe(networkOf('2001:db8:0:1::1'));
  expect(networkOf('::ffff:192.0.2.1')).toBe(networkOf('192.0.2.1'));
});
