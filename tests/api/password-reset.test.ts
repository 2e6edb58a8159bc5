import { describe, expect, test } from 'vitest';
import { PASSWORD, useApi } from '#tests/support/api.ts';
import { dumpOf, PUBLIC_URL, startMailingShop } from '#tests/support/mailing-shop.ts';

const EMAIL = 'leila@example.com';
const NEW_PASSWORD = 'Croquette8';
const MINUTE = 60_000;

const tokenIn = (text) => /\/reset-password#token=([\w-]+)/.exec(text)[1];
const ask = (api, email, options) => api.post('/api/users/forgot-password', { email }, options);
const reset = (api, token, password = NEW_PASSWORD) =>
  api.post('/api/users/reset-password', { token, password });
const signIn = async (api, password) =>
  (await api.post('/api/users/login', { email: EMAIL, password })).status;
const issue = (admin, { user }) => admin.post(`/api/users/${user._id}/reset-link`);

describe('by e-mail', () => {
  test('the link, on the public URL, opens a locked account and closes the other sessions', async () => {
    const { api, smtp, deliver } = await startMailingShop({ rateLimits: true });
    const customer = await api.customer({ email: EMAIL });
    await Promise.all(Array.from({ length: 10 }, () => signIn(api, 'Mauvais123')));
    expect(await signIn(api, PASSWORD)).toBe(429);

    await ask(api, ' Leila@Example.com', { headers: { host: 'ailleurs.example' } });
    await deliver();
    const [{ text, recipients }] = smtp.mails;
    const token = tokenIn(text);
    expect(recipients).toEqual([EMAIL]);
    expect(text).toContain(`${PUBLIC_URL}/reset-password#token=`);
    expect(await dumpOf(api.db)).not.toContain(token);

    expect((await reset(api, token, 'faible')).status).toBe(400);
    const { body } = await reset(api, token);
    expect((await api.as(body.token).get('/api/users/profile')).body).toEqual(customer.user);
    expect((await customer.get('/api/users/profile')).status).toBe(401);
    expect([await signIn(api, PASSWORD), await signIn(api, NEW_PASSWORD)]).toEqual([401, 200]);
  });

  test('an unknown e-mail gets the same answer and the same write, and no mail', async () => {
    const { api, smtp, deliver, outbox } = await startMailingShop();
    await api.customer({ email: EMAIL });
    const known = await ask(api, EMAIL);
    expect(known.body.byEmail).toBe(true);
    expect((await ask(api, 'personne@example.com')).body).toEqual(known.body);
    expect(await outbox()).toHaveLength(2);

    await deliver();
    expect(smtp.mails.map(({ recipients }) => recipients)).toEqual([[EMAIL]]);
    expect(await outbox()).toEqual([]);
    api.clock.advance(30 * MINUTE);
    expect((await reset(api, tokenIn(smtp.mails[0].text))).status).toBe(403);
  });

  test('a mail that is still waiting does not void the link that an admin issues', async () => {
    const { api, smtp, deliver } = await startMailingShop();
    const customer = await api.customer({ email: EMAIL });
    await ask(api, EMAIL);
    const { link } = (await issue(await api.admin(), customer)).body;
    await deliver();
    expect(smtp.mails).toEqual([]);
    expect(link).toContain(PUBLIC_URL);
    expect((await reset(api, tokenIn(link))).status).toBe(200);
  });
});

describe('without SMTP', () => {
  const api = useApi();

  async function issued() {
    const [admin, customer] = [await api.admin(), await api.customer({ email: EMAIL })];
    return { admin, customer, token: tokenIn((await issue(admin, customer)).body.link) };
  }

  test('the shopper is sent to the shop', async () => {
    const { body } = await ask(api, EMAIL);
    expect(body).toEqual({ byEmail: false, message: expect.stringContaining('Contactez-nous') });
    expect(await dumpOf(api.db)).not.toContain(EMAIL);
  });

  test('of five who use one link at once, one succeeds', async () => {
    const { token } = await issued();
    const passwords = [1, 2, 3, 4, 5].map((number) => `Nouveau00${number}`);
    const answers = await Promise.all(passwords.map((password) => reset(api, token, password)));
    const statuses = answers.map(({ status }) => status);
    expect(statuses.toSorted()).toEqual([200, 403, 403, 403, 403]);
    expect(await signIn(api, passwords[statuses.indexOf(200)])).toBe(200);
  });

  const change = (body) => (given) => given.customer.put('/api/users/profile', body);
  test.each([
    ['an hour', 403, () => api.clock.advance(60 * MINUTE)],
    ['a newer link', 403, ({ admin, customer }) => issue(admin, customer)],
    ['a new password', 403, change({ password: 'Autre1234' })],
    ['a new e-mail', 403, change({ email: 'autre@example.com' })],
    ['a new name', 200, change({ name: 'Autre' })],
  ])('after %s, the link answers %i', async (_, status, act) => {
    const given = await issued();
    await act(given);
    expect((await reset(api, given.token)).status).toBe(status);
  });
});
