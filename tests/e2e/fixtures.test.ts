// Every browser test relies on these fixtures to notice trouble, so they are tested too.
import { expect } from 'vitest';
import { test } from '#tests/support/browser.ts';

test('console errors and uncaught errors are collected', async ({ phone, problems }) => {
  await phone.evaluate(() => {
    console.error('logged on purpose');
    queueMicrotask(() => {
      throw new Error('thrown on purpose');
    });
  });
  await expect.poll(() => problems.length).toBe(2);
  expect(problems.splice(0).join()).toMatch(/logged on purpose.*thrown on purpose/s);
});

test('a killed shop comes back at the same address', async ({ shop }) => {
  await shop.kill();
  await expect(fetch(`${shop.url}/api/health`)).rejects.toThrow();
  await shop.restart();
  expect((await fetch(`${shop.url}/api/health`)).status).toBe(200);
  expect(await shop.setupLink()).toContain(`${shop.url}/setup?token=`);
});
