import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { DAY_MS } from '#domain/shared/dates.ts';
import { pictureIdOf } from '#domain/shared/pictures.ts';
import { COPIES_FOLDER } from '#server/platform/pictures/copy-cache.ts';
import { RETIRED_DAYS, sweepPictures, UNUSED_DAYS } from '#server/workflows/pictures/sweep.ts';
import { useApi } from '#tests/support/api.ts';
import { applied, perform, sheetOf } from '#tests/support/import-calls.ts';
import { place, sell } from '#tests/support/orders.ts';
import { plainPicture } from '#tests/support/pictures.ts';

const api = useApi();
let admin;
let today;

beforeEach(async () => {
  admin = await api.admin();
  today = Date.now();
});

const upload = async (color) =>
  (await admin.upload(await plainPicture(color).png().toBuffer())).body.fileUrl;
const statusOf = async (url) => (await api.get(`${url}?w=160`)).status;
const showing = (url) => ({ images: [url], imagesColors: ['#cc1111'] });
const importShowing = (url) => applied(admin, sheetOf('Nom;Prix;Images', `Balle;5;${url}`));

async function sweepAfter(...waits) {
  for (const days of waits) {
    today += days * DAY_MS;
    await sweepPictures({ db: api.db, dataDir: api.dataDir, now: () => today, warn: expect.fail });
  }
}
const sweepToTheEnd = () => sweepAfter(0, UNUSED_DAYS, RETIRED_DAYS);

test('a picture that nothing uses goes with its copies, once both waits are over', async () => {
  const url = await upload('#cc1111');
  const copies = join(api.dataDir, COPIES_FOLDER, pictureIdOf(url));
  await api.get(url.replace('.webp', '.jpg'));
  await sweepAfter(0, UNUSED_DAYS - 1, 1, RETIRED_DAYS - 1);
  expect([await statusOf(url), existsSync(copies)]).toEqual([200, true]);
  await sweepAfter(1);
  expect([await statusOf(url), existsSync(copies)]).toEqual([404, false]);
});

test('a product, an order, a slide, the logo and a journal each keep their picture', async () => {
  const urls = [];
  for (const color of ['red', 'green', 'blue', 'yellow', 'black', 'pink'])
    urls.push(await upload(color));
  const [hidden, ordered, slide, logo, imported] = urls;
  await sell(admin, { ...showing(hidden), active: false });
  const product = await sell(admin, showing(ordered));
  await place(admin, [{ product, qty: 1 }]);
  await admin.delete(`/api/products/${product}`);
  await admin.post('/api/slides', { title: 'Soldes', image: slide });
  await admin.put('/api/settings', { logo });
  await perform(admin, await importShowing(imported), 'undo');

  await sweepToTheEnd();
  expect(await Promise.all(urls.map(statusOf))).toEqual([200, 200, 200, 200, 200, 404]);
});

test('the wait starts again when a picture is used, or uploaded anew', async () => {
  const urls = [await upload('red'), await upload('green')];
  await sweepAfter(0, UNUSED_DAYS);
  await upload('red');
  const product = await sell(admin, showing(urls[1]));
  await sweepAfter(1);
  await admin.delete(`/api/products/${product}`);
  await sweepAfter(RETIRED_DAYS, RETIRED_DAYS);
  expect(await Promise.all(urls.map(statusOf))).toEqual([200, 200]);
  await sweepAfter(UNUSED_DAYS, RETIRED_DAYS);
  expect(await Promise.all(urls.map(statusOf))).toEqual([404, 404]);
});

test('an import finds an unused picture, but not one that is about to be deleted', async () => {
  const retired = await upload('red');
  await sweepAfter(0);
  const waiting = await upload('green');
  await sweepAfter(UNUSED_DAYS);
  await importShowing(`${retired}|${waiting}`);
  expect((await admin.get('/api/products?includeInactive=true')).body).toMatchObject([
    { images: [waiting] },
  ]);
});
