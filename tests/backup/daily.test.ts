import { mkdir, readdir, rm, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findBackupFault } from '#server/backup/check.ts';
import { startDailyBackups } from '#server/backup/daily.ts';
import { useApi } from '#tests/support/api.ts';

const api = useApi();
const folder = () => join(api.dataDir, 'backups');
const names = async () => (await readdir(folder())).sort();
const daily = (month, day) => `daily-2026-0${month}-0${day}.backup`;

function start() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const warn = vi.fn();
  const stop = startDailyBackups({ ...api.shop, warn });
  const look = async () => {
    vi.advanceTimersToNextTimer();
    // A look is over once the next one is planned.
    while (vi.getTimerCount() === 0) await nextTurn();
  };
  return { warn, stop, look };
}

test('there is one backup a day, of which the last seven stay', async () => {
  await mkdir(folder());
  const february = [1, 2, 3, 4, 5, 6, 7].map((day) => daily(2, day));
  const [owners, draft] = ['daily-avant-soldes.backup', '.animalerie-0a.tmp'];
  for (const name of [...february, owners, draft]) await writeFile(join(folder(), name), '');
  await utimes(join(folder(), draft), 0, 0);

  const { warn, stop, look } = start();
  await look();
  await look();
  expect(await names()).toEqual([...february.slice(1), daily(3, 1), owners]);
  api.clock.set('2026-03-01T23:00:00Z');
  await look();
  await stop();
  expect(await names()).toEqual([...february.slice(2), daily(3, 1), daily(3, 2), owners]);
  expect(await findBackupFault(join(folder(), daily(3, 2)))).toBeUndefined();
  expect(warn).not.toHaveBeenCalled();
});

test('a failure is logged, then tried again', async () => {
  await writeFile(folder(), 'in the way');
  const { warn, stop, look } = start();
  await look();
  expect(warn).toHaveBeenCalledOnce();
  await rm(folder());
  await look();
  await stop();
  expect(await names()).toEqual([daily(3, 1)]);
});

test('stopping abandons the backup under way, and leaves nothing', async () => {
  const { warn, stop } = start();
  vi.advanceTimersToNextTimer();
  await stop();
  expect([await names(), vi.getTimerCount(), warn.mock.calls]).toEqual([[], 0, []]);
});
