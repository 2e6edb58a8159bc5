import { describe, expect, test } from 'vitest';
import { PASSWORD, useApi } from '#tests/support/api.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const api = useApi();

const amel = { name: 'Amel', email: 'amel@example.com', password: PASSWORD };
const signIn = (email, password = PASSWORD) => api.post('/api/users/login', { email, password });
const profileStatus = async (token) => (await api.as(token).get('/api/users/profile')).status;

describe('registering', () => {
  test('signs in a customer, whatever role is asked for', async () => {
    const sent = { ...amel, name: ' Amel ', email: ' AMEL@Example.com ', isAdmin: true };
    const { status, body } = await api.post('/api/users', sent);
    expect(status).toBe(201);
    expect(body).toMatchObject({ name: 'Amel', email: 'amel@example.com', isAdmin: false });
    expect((await api.as(body.token).get('/api/users/profile')).body._id).toBe(body._id);
  });

  test('stores neither the password nor the token', async () => {
    const { body } = await api.post('/api/users', amel);
    const users = await api.db.selectFrom('users').selectAll().execute();
    const tokens = await api.db.selectFrom('tokens').selectAll().execute();
    expect(users[0].password_hash).toMatch(/^\$argon2id\$/);
    expect(tokens).toHaveLength(1);
    expect(JSON.stringify([users, tokens])).not.toContain(PASSWORD);
    expect(JSON.stringify([users, tokens])).not.toContain(body.token);
  });

  test('names each faulty field, and creates nothing', async () => {
    const faults = [
      ['name', ' \u200b', 'Nom : '],
      ['name', 'a'.repeat(201), 'Nom : '],
      ['email', 'amel@example', 'E-mail : '],
      ['email', undefined, 'E-mail : '],
      ['password', 'Court1a', 'Mot de passe : '],
      ['password', 'sansmajuscule1', 'Mot de passe : '],
      ['password', 'SansChiffre', 'Mot de passe : '],
    ];
    for (const [field, value, label] of faults) {
      const { status, body } = await api.post('/api/users', { ...amel, [field]: value });
      expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
      expect(body.message).toContain(label);
    }
    expect(await api.db.selectFrom('users').select('id').execute()).toEqual([]);
  });

  test('gives an e-mail to only one of those who race for it', async () => {
    const emails = ['amel@example.com', 'AMEL@example.com', ' Amel@Example.com'];
    const answers = await Promise.all(
      emails.map((email) => api.post('/api/users', { ...amel, email })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
    expect(answers.find(({ status }) => status === 409).body.code).toBe('email_taken');
  });
});

describe('signing in', () => {
  test('takes the e-mail in any case, and accents however they are composed', async () => {
    await api.post('/api/users', { ...amel, password: 'Écureuil7'.normalize('NFD') });
    expect((await signIn(' AMEL@example.com', 'Écureuil7'.normalize('NFC'))).status).toBe(200);
  });

  test('answers a wrong password exactly as an unknown e-mail', async () => {
    await api.customer(amel);
    const wrong = await signIn(amel.email, 'Mauvais123');
    const unknown = await signIn('personne@example.com');
    expect(wrong.status).toBe(401);
    expect([unknown.status, unknown.body]).toEqual([wrong.status, wrong.body]);
  });

  test('gives a token that survives a restart and lasts 30 days', async () => {
    await api.customer(amel);
    const { token } = (await signIn(amel.email)).body;
    await api.restart();
    api.clock.advance(30 * DAY - MINUTE);
    expect(await profileStatus(token)).toBe(200);
    api.clock.advance(MINUTE);
    expect((await api.as(token).get('/api/users/profile')).body.code).toBe('session_expired');
  });

  test('signing out revokes that token alone', async () => {
    const phone = await api.customer(amel);
    const laptop = (await signIn(amel.email)).body;
    expect((await phone.post('/api/users/logout')).status).toBe(200);
    expect(await profileStatus(phone.token)).toBe(401);
    expect(await profileStatus(laptop.token)).toBe(200);
  });
});

describe('the profile', () => {
  const save = (customer, body) => customer.put('/api/users/profile', body);

  test('a new name needs no password, and changes neither the password nor the role', async () => {
    const customer = await api.customer(amel);
    api.clock.advance(DAY);
    const sent = { name: 'Amel B.', email: 'AMEL@example.com', password: '', isAdmin: true };
    const { body } = await save(customer, sent);
    expect(body).toMatchObject({ name: 'Amel B.', isAdmin: false, token: customer.token });
    expect((await signIn(amel.email)).body.name).toBe('Amel B.');
  });

  test.each([{ email: 'neuf@example.com' }, { password: 'Nouveau123' }])(
    'after 15 minutes, %o needs the current password',
    async (change) => {
      const customer = await api.customer(amel);
      api.clock.advance(15 * MINUTE);
      for (const currentPassword of [undefined, '', 'Mauvais123']) {
        const { status, body } = await save(customer, { ...change, currentPassword });
        expect([status, Object.keys(body.fields)]).toEqual([400, ['currentPassword']]);
      }
      expect((await signIn(amel.email)).status).toBe(200);
      expect((await save(customer, { ...change, currentPassword: PASSWORD })).status).toBe(200);
      expect((await signIn(amel.email)).status).toBe(401);
      expect((await signIn(change.email ?? amel.email, change.password)).status).toBe(200);
    },
  );

  test('a new password signs out the other devices', async () => {
    const phone = await api.customer(amel);
    const stranger = await api.customer();
    const laptop = (await signIn(amel.email)).body;
    api.clock.advance(14 * MINUTE);
    expect((await save(phone, { password: 'Nouveau123' })).status).toBe(200);
    const tokens = [phone.token, laptop.token, stranger.token];
    expect(await Promise.all(tokens.map(profileStatus))).toEqual([200, 401, 200]);
  });

  test('a refused change keeps the password and the other devices', async () => {
    const phone = await api.customer(amel);
    const other = await api.customer();
    const laptop = (await signIn(amel.email)).body;
    expect((await save(phone, { password: 'faible' })).status).toBe(400);
    expect((await save(phone, { email: other.user.email, password: 'Neuf1234' })).status).toBe(409);
    expect(await profileStatus(laptop.token)).toBe(200);
    expect((await signIn(amel.email)).status).toBe(200);
  });
});
