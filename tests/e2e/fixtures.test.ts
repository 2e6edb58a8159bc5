// Every browser test relies on these fixtures to notice trouble, so they are tested too.
import { expect } from 'vitest';
import { accessibilityCheck } from '#tests/support/accessibility.ts';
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

test('axe reports a fault in either colour mode, and skips only what has not changed', async ({
  desk,
}) => {
  const violations = accessibilityCheck();
  const check = async (main) => {
    await desk.setContent(`<html lang="fr"><title>Essai</title>
      <style>.dark p { color: #eee }</style><main><h1>Essai</h1>${main}</main></html>`);
    return (await violations(desk)).map((fault) => fault.split(':')[0]);
  };
  expect(await check('<p>Texte</p>')).toEqual(['color-contrast (dark)']);
  expect(await check('<p>Texte</p>')).toEqual([]);
  expect(await check('<input>')).toEqual(['label (light)']);
});
