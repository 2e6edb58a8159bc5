import { readdir } from 'node:fs/promises';
import { expect, test, vi } from 'vitest';
import { UnavailableError } from '#server/platform/db/errors.ts';
import { useApi } from '#tests/support/api.ts';

const api = useApi({ log: { write: () => undefined } });
const health = async () => (await api.get('/api/health')).status;

test('a database that reads but no longer writes fails the check, until it writes again', async () => {
  const [admin, files] = [await api.admin(), await readdir(api.dataDir)];
  const full = ['transaction', 'insertInto'].map((write) =>
    vi.spyOn(api.db, write).mockImplementation(() => {
      throw new UnavailableError('No space left on device');
    }),
  );
  expect((await admin.put('/api/settings', { shopName: 'Chez Nous' })).status).toBe(503);
  expect([await health(), await health()]).toEqual([503, 503]);

  for (const write of full) write.mockRestore();
  expect(await health()).toBe(200);
  expect(await readdir(api.dataDir)).toEqual(files);
});
