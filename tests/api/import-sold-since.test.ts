import { beforeEach, expect, test } from 'vitest';
import { DAY_MS, formatDay } from '#domain/dates.ts';
import { useApi } from '#tests/support/api.ts';
import { applied, detailOf, previewed, sheetOf } from '#tests/support/import-calls.ts';
import { moveOrder, place, sell, stockOf } from '#tests/support/orders.ts';

const SIZES = { sizes: ['S', 'M'], sizesPrices: [10, 20] };

const api = useApi();
let admin;

beforeEach(async () => {
  admin = await api.admin();
});

const buy = (product, qty, size) => place(admin, [{ product, qty, size }]);
const warningsOf = async (done) => (await detailOf(admin, done, 'remarks?kind=warning')).body;

test('an old export has its way, and each cell that puts back a sale says so', async () => {
  const shared = await sell(admin, { name: 'Laisse', ...SIZES });
  const sized = await sell(admin, { name: 'Sac', ...SIZES, sizesStock: [5, 8] });
  const lone = await sell(admin, { name: 'Bol' });
  const { bytes } = await admin.get('/api/catalogue/export');
  const day = formatDay(api.clock.now());
  await buy(lone, 1);
  api.clock.advance(2 * DAY_MS);
  admin = await api.admin();
  await buy(lone, 2);
  await buy(sized, 1, 'M');
  await buy(shared, 4, 'M');

  const warnings = await warningsOf(await applied(admin, bytes));
  expect(warnings).toEqual([
    { row: 2, column: 'Stock', message: expect.stringContaining(`3 unités depuis le ${day}`) },
    { row: 4, column: 'Stock', message: expect.stringMatching(/de 7 à 8.* 1 unité /) },
    { row: 5, column: 'Stock commun', message: expect.stringMatching(/de 6 à 10.* 4 unités /) },
  ]);
  expect(await stockOf(admin, sized)).toEqual([5, 8]);
  expect(await warningsOf(await previewed(admin, bytes))).toEqual([]);
});

test('only a stock that the shelf held during its latest sales is suspect', async () => {
  const product = await sell(admin, { name: 'Bol', countInStock: 20 });
  await buy(product, 15);
  await admin.post('/api/stock/deliveries', { lines: [{ product, qty: 5 }] });
  await buy(product, 3);
  const withdrawn = await buy(product, 1);
  await buy(product, 2);
  await moveOrder(admin, withdrawn._id, 'cancel');

  const suspects = [];
  for (const stock of [4, 5, 7, 8, 10, 11, 20]) {
    const preview = await previewed(admin, sheetOf('Nom;Qté', `Bol;${stock}`));
    if ((await warningsOf(preview)).length > 0) suspects.push(stock);
  }
  expect(suspects).toEqual([7, 10]);
});
