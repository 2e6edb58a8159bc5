import { once } from 'node:events';
import { mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { runCli, startShop } from '#tests/support/shop-process.ts';

const owner = { name: 'Gérante', email: 'gerante@example.com', password: 'Croquette7' };

async function openShop(options) {
  const shop = await startShop(options);
  onTestFinished(() => shop.dispose());
  return shop;
}

async function call(shop, method, path, { body, token } = {}) {
  const response = await fetch(shop.url + path, {
    method,
    headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}

async function setUp(shop) {
  const token = new URL(await shop.setupLink()).searchParams.get('token');
  return call(shop, 'POST', '/api/setup', { body: { ...owner, token } });
}

function expectOneLine({ code, stdout, stderr }, words) {
  expect({ code, stdout, lines: stderr.trimEnd().split('\n') }).toEqual({
    code: 1,
    stdout: '',
    lines: [expect.stringContaining(words)],
  });
}

function newFolder() {
  return mkdtemp(join(inject('scratch'), 'folder-'));
}

describe('serve', () => {
  test('offers the set-up link and the demo to a new shop, and neither again', async () => {
    const shop = await openShop({ demo: true });
    expect((await call(shop, 'GET', '/api/products')).body.length).toBeGreaterThan(0);
    const { token } = (await setUp(shop)).body;
    expect((await call(shop, 'DELETE', '/api/demo', { token })).status).toBe(200);

    await shop.restart();
    expect((await call(shop, 'GET', '/api/products')).body).toEqual([]);
    expect((await call(shop, 'GET', '/api/users', { token })).body).toHaveLength(1);
    expect(await shop.stop('SIGINT')).toEqual({
      code: 0,
      stdout: `La boutique est ouverte : ${shop.url}\n`,
      stderr: '',
    });
  });

  test('names a busy port, and leaves the link of the running shop valid', async () => {
    const shop = await openShop();
    const { port } = new URL(shop.url);
    const env = { PORT: port, HOST: '127.0.0.1', ANIMALERIE_DATA: shop.dataDir };
    expectOneLine(await runCli(['serve'], { env }), `Le port ${port} est déjà utilisé`);
    expect((await setUp(shop)).status).toBe(201);
  });

  test('finishes the request in flight when it is told to stop', async () => {
    const shop = await openShop();
    const silent = connect(Number(new URL(shop.url).port), '127.0.0.1').on('error', () => {});
    await once(silent, 'connect');
    const pending = request(`${shop.url}/api/users`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', expect: '100-continue' },
    });
    await once(pending, 'continue');

    const stopped = shop.stop();
    await expect.poll(() => fetch(`${shop.url}/api/health`).catch(() => 'closed')).toBe('closed');
    void shop.stop();
    const [response] = await once(pending.end(JSON.stringify(owner)), 'response');
    expect(await json(response)).toMatchObject({ email: owner.email });
    expect(await stopped).toMatchObject({ code: 0, stderr: '' });
  });

  test('limits sign-ins, and answers an endless address in French', async () => {
    const shop = await openShop({ rateLimits: true });
    const signIn = () => call(shop, 'POST', '/api/users/login', { body: owner });
    const answers = await Promise.all(Array.from({ length: 11 }, signIn));
    expect(answers.filter(({ status }) => status === 429)).toHaveLength(1);
    expect(await call(shop, 'GET', `/api/products?keyword=${'a'.repeat(17_000)}`)).toMatchObject({
      status: 431,
      body: { message: expect.stringContaining('trop longs') },
    });
  });
});

describe('create-admin', () => {
  const signIn = (shop, password) =>
    call(shop, 'POST', '/api/users/login', { body: { email: owner.email, password } });

  test('creates an admin beside a running server, which ends the set-up', async () => {
    const shop = await openShop();
    const args = ['create-admin', '--email', ' Gerante@Example.com', '--name', owner.name];
    expect(await shop.run(args, { input: 'Mot de passe 7\r\n' })).toEqual({
      code: 0,
      stdout: `L'administrateur ${owner.email} a été créé.\n`,
      stderr: '',
    });
    const { body } = await signIn(shop, 'Mot de passe 7');
    expect(body).toMatchObject({ name: owner.name, isAdmin: true });
    expect((await setUp(shop)).status).toBe(409);
  });

  test('is the way back in after a lost password and too many guesses', async () => {
    const shop = await openShop({ rateLimits: true });
    const { _id, token } = (await call(shop, 'POST', '/api/users', { body: owner })).body;
    await Promise.all(Array.from({ length: 11 }, () => signIn(shop, 'Oublié123')));
    await shop.run(['create-admin', '--email', owner.email], { input: 'Nouveau123' });
    const { body } = await signIn(shop, 'Nouveau123');
    expect(body).toMatchObject({ _id, name: owner.name, isAdmin: true });
    expect((await signIn(shop, owner.password)).status).toBe(401);
    expect((await call(shop, 'GET', '/api/users/profile', { token })).status).toBe(401);
  });
});

describe('a mistake gets one plain line', () => {
  test.each([
    ['', '', 'Indiquez une commande'],
    ['vendre', '', 'Commande inconnue : « vendre »'],
    ['serve 3000', '', 'Argument inattendu : « 3000 »'],
    ['serve --prot 3000', '', 'Option inconnue : « --prot »'],
    ['serve --email a', '', 'Option inconnue : « --email »'],
    ['serve --port --no-demo', '', '--port attend une valeur'],
    ['serve --no-demo=false', '', '--no-demo ne prend pas de valeur'],
    ['serve --port 65536', '', 'Port invalide'],
    ['create-admin', '', '--email'],
    ['create-admin --email gerante', '', 'E-mail : '],
    ['create-admin --email a@example.com', '', 'Aucun mot de passe'],
    ['create-admin --email a@example.com', 'faible', 'au moins 8 caractères'],
    ['create-admin --email a@example.com', 'Aa1'.repeat(70), 'au plus 200 caractères'],
  ])('animalerie %s (%#)', async (line, input, words) => {
    expectOneLine(await runCli(line.split(' ').filter(Boolean), { input }), words);
  });

  test('for data that cannot be used', async () => {
    const folder = await newFolder();
    const file = join(folder, 'shop.sqlite');
    const damaged = 'not a database '.repeat(100);
    await writeFile(file, damaged);
    const serve = (data, env) => runCli(['serve', '--port', '0', '--data', data], { env });
    expectOneLine(await serve(join(file, 'below')), "Impossible d'écrire dans le dossier");
    expectOneLine(await serve(folder), 'est illisible');
    expectOneLine(await serve(folder, { DATABASE_URL: 'postgres:' }), 'DATABASE_URL');
    expect(await readFile(file, 'utf8')).toBe(damaged);
  });
});

test('--help and --version need no shop', async () => {
  const { version } = JSON.parse(await readFile('package.json', 'utf8'));
  expect(await runCli(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  expect(await runCli(['serve', '-h'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('create-admin'),
  });
});
