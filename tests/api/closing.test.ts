import { setImmediate as endOfTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';

const api = useApi();

// An injected call has no connection for the server to wait for, like one whose client has hung up.
test('closing waits for the calls under way, so they still find the database', async () => {
  const admin = await api.admin();
  const calls = [api.get('/api/settings'), admin.put('/api/settings', { shopName: 'Tardive' })];
  await endOfTurn();
  await api.restart();

  expect(await Promise.all(calls)).toMatchObject([{ status: 200 }, { status: 200 }]);
  expect((await api.get('/api/settings')).body.shopName).toBe('Tardive');
});
