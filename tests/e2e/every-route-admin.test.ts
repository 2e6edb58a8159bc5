import { expect } from 'vitest';
import { test } from '#tests/support/browser.ts';
import { sweep } from '#tests/support/route-sweep.ts';

test('every route is sound for the admin, at each width, light and dark', async ({
  shop,
  admin,
  openPage,
}) => {
  expect(await sweep('admin', { shop, admin, openPage })).toEqual([]);
});
