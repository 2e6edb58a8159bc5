import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { beforeEach, expect, test, vi } from 'vitest';
import { bodyLimitOf } from '#server/platform/http/body-limits.ts';
import {
  BODY_PATIENCE_MS,
  UPLOAD_SILENCE_MS,
  WAITING_BYTES,
} from '#server/platform/http/slow-bodies.ts';
import { operations } from '#tests/support/api-contract.ts';
import { useApi } from '#tests/support/api.ts';
import { orderOf, sell } from '#tests/support/orders.ts';

const KB = 1024;
const api = useApi();
let origin;

beforeEach(async () => {
  origin = await api.app.listen({ host: '127.0.0.1', port: 0 });
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  return () => void vi.useRealTimers();
});

/** Sends a request's head, and waits until the shop has it. */
async function begin(path, length, headers = {}) {
  const sending = request(origin + path, {
    method: 'POST',
    agent: false,
    headers: { 'content-type': 'application/json', 'content-length': length, ...headers },
  });
  const answer = new Promise((resolve) => {
    sending.on('error', () => undefined);
    sending.on('response', async (it) => resolve({ ...(await json(it)), status: it.statusCode }));
  });
  sending.flushHeaders();
  const [{ socket }] = await once(api.app.server, 'request');
  async function write(text) {
    const expected = socket.bytesRead + Buffer.byteLength(text);
    sending.write(text);
    while (socket.bytesRead < expected) await nextTurn();
  }
  return { answer, write, socket };
}

test("each call's limit follows its fields, and a stranger's is small", () => {
  const limits = Object.fromEntries(operations.map((it) => [it.id, bodyLimitOf(it) / KB]));
  expect(limits).toMatchObject({ signOut: 16, signIn: 19, setUpShop: 256, updateSettings: 1024 });
});

test('an order of 100 lines passes, with every character escaped and fields to ignore', async () => {
  const product = await sell(await api.admin(), { countInStock: 100 });
  const line = { product, qty: 1, name: 'ط'.repeat(200), image: '/uploads/'.padEnd(100, 'a') };
  const body = JSON.stringify(orderOf(Array(100).fill(line)), null, 4).replaceAll('ط', '\\u0637');
  const headers = { 'content-type': 'application/json' };
  expect((await (await api.customer()).post('/api/orders', body, { headers })).status).toBe(201);
});

test('a JSON body that drips is cut off, as is one that was refused', async () => {
  const dripping = await begin('/api/users/login', 100);
  const refused = await begin('/api/nowhere', 1000 * KB, { connection: 'keep-alive' });
  expect(await refused.answer).toMatchObject({ status: 413 });
  vi.advanceTimersByTime(BODY_PATIENCE_MS - 1);
  await dripping.write('{');
  vi.advanceTimersByTime(1);
  expect(await dripping.answer).toMatchObject({ status: 408, code: 'too_slow' });
  expect(refused.socket.destroyed).toBe(true);
});

test('an upload may crawl, but not fall silent', async () => {
  const headers = {
    authorization: `Bearer ${(await api.admin()).token}`,
    'content-type': 'multipart/form-data; boundary=x',
  };
  const parts = [
    '--x\r\nContent-Disposition: form-data; name="file"; filename="a.csv"\r\n\r\n',
    'Nom;Prix\n',
    'Balle;5\n',
    '\r\n--x--\r\n',
  ];
  const crawling = await begin('/api/imports', parts.join('').length, headers);
  const silent = await begin('/api/imports', 1000, headers);
  for (const part of parts) {
    await crawling.write(part);
    vi.advanceTimersByTime(UPLOAD_SILENCE_MS);
  }
  expect([(await crawling.answer).status, (await silent.answer).status]).toEqual([201, 408]);
});

test('stalled bodies share a budget, and the heaviest make way for a shopper', async () => {
  const credentials = JSON.stringify({ email: 'leila@example.com', password: 'Inconnu77' });
  const shopper = await begin('/api/users/login', credentials.length);
  const stalled = [];
  while (stalled.length < 200) stalled.push(await begin('/api/setup', 240 * KB));

  const held = stalled.filter(({ socket }) => !socket.destroyed);
  expect(held).toHaveLength(WAITING_BYTES / (256 * KB) - 1);
  expect(await stalled[0].answer).toMatchObject({ status: 408 });
  await shopper.write(credentials);
  expect(await shopper.answer).toMatchObject({ status: 401 });
  vi.advanceTimersByTime(BODY_PATIENCE_MS);
});
