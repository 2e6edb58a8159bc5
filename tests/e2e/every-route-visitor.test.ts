import { expect } from 'vitest';
import { test } from '#tests/support/browser.ts';
import { sweep } from '#tests/support/route-sweep.ts';

test('every route is sound for the visitor, at each width, light and dark', async ({
  shop,
  admin,
  openPage,
}) => {
  expect(await sweep('visitor', { shop, admin, openPage })).toEqual([]);
});
