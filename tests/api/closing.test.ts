import { PassThrough } from 'node:stream';
import { setImmediate as endOfTurn, setTimeout as pause } from 'node:timers/promises';
import Fastify from 'fastify';
import { expect, test } from 'vitest';
import { finishCallsOnClose } from '#server/platform/http/calls-under-way.ts';
import { useApi } from '#tests/support/api.ts';

const api = useApi();

test('closing waits for a call under way, before its handlers let go of what they hold', async () => {
  const ended = [];
  const app = Fastify().addHook('onClose', async () => void ended.push('handlers'));
  const whileOpen = finishCallsOnClose(app);
  await app.ready();
  void whileOpen(() => pause(50).then(() => ended.push('call')));
  await app.close();
  expect(ended).toEqual(['call', 'handlers']);
});

// An injected call has no connection for the server to wait for, like one whose client has hung up.
test('a call whose body comes after closing is refused, and changes nothing', async () => {
  const admin = await api.admin();
  const body = new PassThrough();
  const answer = admin.put('/api/settings', body, {
    headers: { 'content-type': 'application/json' },
  });
  await endOfTurn();
  await api.restart();
  body.end(JSON.stringify({ shopName: 'Tardive' }));

  expect(await answer).toMatchObject({ status: 503, body: { code: 'shop_unavailable' } });
  expect((await api.get('/api/settings')).body.shopName).not.toBe('Tardive');
});
