import { afterEach, expect, test, vi } from 'vitest';
import { buildApp } from '#server/app.ts';
import { UnavailableError } from '#server/platform/db/errors.ts';
import { digestOf, newSecret } from '#server/platform/ids.ts';
import { issueSetupToken } from '#server/workflows/setup/setup-token.ts';
import { clientFor, injectChecked } from '#tests/support/api-client.ts';
import { operations } from '#tests/support/api-contract.ts';
import { PASSWORD, useApi } from '#tests/support/api.ts';
import { furnish, sampleCall, tokenOfLink } from './support/sample-calls.ts';

const api = useApi();
let app;
afterEach(() => app.close());

/** A second app on the same shop, whose every query throws `fault.error` while there is one. */
async function watch(options) {
  const lines = [];
  const fault = {};
  const db = api.db.withPlugin({
    transformQuery({ node }) {
      if (fault.error) throw fault.error;
      return node;
    },
    transformResult: async ({ result }) => result,
  });
  const log = { write: (line) => lines.push(line) };
  app = await buildApp({ ...api.shop, db }, { log, webDir: api.dataDir, ...options });
  const as = (token) => clientFor((request) => injectChecked(app, request), token);
  return { lines, fault, as };
}

test('at info, each request is one line that names its route and holds no secret', async () => {
  const setupToken = await issueSetupToken(api.db);
  const world = await furnish(api);
  const { lines, as } = await watch({ logLevel: 'info' });
  const { body } = await world.admin.post(`/api/users/${world.owner.user._id}/reset-link`);
  const order = world.ids['/api/orders/'];
  const secrets = [PASSWORD, '$argon2', setupToken, tokenOfLink(body.link), order, 'secret-key'];

  // Deletions go last, and that of a review before those of its product and its author.
  const isLast = ({ method, id }) => method === 'delete' && id !== 'deleteReview';
  const inOrder = operations.toSorted((a, b) => isLast(a) - isLast(b));
  for (const operation of inOrder) {
    const { token } = await api.admin();
    const answer = await (await sampleCall(operation, world))(as(token));
    secrets.push(token, digestOf(token), answer.body?.token ?? token);
  }
  for (const url of [`/setup?token=${setupToken}`, body.link, `/order/${order}`])
    await as().get(url);
  await as().get('/api/orders/myorders?idempotencyKey=secret-key');

  await vi.waitFor(() => expect(lines).toHaveLength(operations.length + 4));
  const entries = lines.map((line) => JSON.parse(line));
  expect(entries.slice(0, -4).map(({ route }) => route)).toEqual(
    inOrder.map(({ path }) => path.replace(/\{(\w+)\}/g, ':$1')),
  );
  expect(entries.find(({ route }) => route === '/api/demo')).toMatchObject({
    level: 'info',
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    method: 'GET',
    status: 200,
    ms: expect.any(Number),
    address: '127.0.0.1',
    account: expect.stringMatching(/^[0-9a-f]{24}$/),
  });
  expect(secrets.filter((secret) => lines.join('').includes(secret))).toEqual([]);
});

test("a library's error is logged without the secrets that it carries", async () => {
  const { lines, fault, as } = await watch();
  const token = newSecret();
  const quoted = [
    'postgres://shop:db-p@ss@db.example.com/shop',
    'password=query-pass',
    '$argon2id$v=19$m=19456,t=2,p=1$c2FsdA$aGFzaA',
    `\n${token}`,
    digestOf(token),
  ];
  fault.error = Object.assign(
    new Error(`Refused: ${quoted.join(' ')}`, { cause: new Error('smtp://a:mail-pass@b') }),
    { code: 'E_TEST', detail: 'row-content', client: { password: 'client-pass' } },
  );
  expect((await as().get('/api/health')).status).toBe(500);

  expect(JSON.parse(lines[0]).err).toEqual({
    type: 'Error',
    code: 'E_TEST',
    message:
      'Refused: postgres://shop:[hidden]@db.example.com/shop password=[hidden] [hidden] \n[hidden] [hidden]',
    cause: 'smtp://a:[hidden]@b',
    stack: expect.not.stringContaining(token),
  });
});

test('a database that is away gives 503, even if the log cannot be written', async () => {
  const write = vi.fn(() => {
    throw new Error('ENOSPC');
  });
  const { fault, as } = await watch({ log: { write } });
  const { token } = await api.customer();
  fault.error = new UnavailableError('The connection is lost');
  for (const url of ['/api/health', '/api/products', '/api/users/profile']) {
    const { status, headers, body } = await as(token).get(url);
    expect([status, headers['retry-after'], body.code], url).toEqual([
      503,
      '5',
      'shop_unavailable',
    ]);
    expect(body.message).toContain('momentanément indisponible');
  }
  expect(write).toHaveBeenCalledTimes(3);

  fault.error = undefined;
  expect((await as(token).get('/api/users/profile')).status).toBe(200);
});
