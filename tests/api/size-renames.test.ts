import { beforeEach, describe, expect, test } from 'vitest';
import { readParcels } from '#server/books/paper/parcels.ts';
import { findOrder } from '#server/orders/queries.ts';
import { useApi } from '#tests/support/api.ts';
import { applied, perform, sheetOf } from '#tests/support/import-calls.ts';
import { correct } from '#tests/support/order-edits.ts';
import { moveOrder, place, saveProduct, sell, stockOf } from '#tests/support/orders.ts';
import { expectMovementsToSum } from '#tests/support/stock.ts';

const api = useApi();
let admin, product, order;

beforeEach(async () => {
  admin = await api.admin();
});

/** Each row is `name price stock SKU barcode`, where a dash stands for a blank code. */
function sized(...rows) {
  const cells = rows.map((row) => row.split(' '));
  const column = (at) => cells.map((row) => (row[at] ?? '').replace('-', ''));
  return {
    sizes: column(0),
    sizesPrices: column(1),
    sizesStock: column(2),
    sizesSkus: column(3),
    sizesBarcodes: column(4),
  };
}

async function orderTwoOfS(...rows) {
  product = await sell(admin, sized(...rows));
  order = await place(admin, [{ product, size: 'S', qty: 2 }]);
}

const save = (...rows) => saveProduct(admin, product, sized(...rows));

async function cancel({ _id } = order) {
  const { history } = await moveOrder(admin, _id, 'cancel');
  await expectMovementsToSum(api.db);
  return { stock: await stockOf(admin, product), unshelved: history.at(-1).unshelvedLines };
}

describe('an order of a size that the form has renamed', () => {
  test.each([
    ['by its SKU', ['S 10 5 a1', 'M 20 7'], ['M 20 7', 'Petit 12 1 A1'], [7, 3]],
    ['by its barcode', ['S 10 5 - 036000291452'], ['Petit 12 1 A1 0036000291452'], [3]],
    ['by its place, price and stock', ['S 10 5', 'M 10 3'], ['Petit 10 3', 'Moyen 10 3'], [5, 3]],
    ['when names shift', ['S 10 5 A1', 'XS 10 3 A2'], ['M 10 3 A1', 'S 10 3 A2'], [5, 3]],
    ['when names swap', ['S 10 5 A1', 'M 20 7 A2'], ['M 10 3 A1', 'S 20 7 A2'], [5, 7]],
    ['when only SKUs swap', ['S 10 5 A1', 'M 20 7 A2'], ['S 10 3 A2', 'M 20 7 A1'], [5, 7]],
    ['when a new size takes its name', ['S 10 5 A1'], ['S 8 9 A0', 'M 10 4 A1'], [9, 6]],
  ])('is restocked %s', async (_, before, after, stock) => {
    await orderTwoOfS(...before);
    await save(...after);
    expect(await cancel()).toEqual({ stock });
  });

  test.each([
    ['another price', ['S 10 5'], ['XL 30 3'], [3]],
    ['another stock', ['S 10 5'], ['XL 10 4'], [4]],
    ['another place', ['S 10 5', 'M 20 7'], ['M 20 7', 'XL 10 3'], [7, 3]],
    ['an empty shelf', ['S 10 2'], ['XL 10 0'], [0]],
    ['another SKU', ['S 10 5 A1 12345678'], ['XL 10 3 A2 12345678'], [3]],
    ['another barcode', ['S 10 5 - 12345678'], ['XL 10 3 - 87654321'], [3]],
    ['a shared barcode', ['S 10 5 - 123', 'M 20 7 - 123'], ['M 20 7', 'L 30 1 - 123'], [7, 1]],
    ['its name on another article', ['S 10 5 A1', 'M 20 7 A2'], ['S 20 7 A2'], [7]],
  ])('is not restocked, and says so, with %s', async (_, before, after, stock) => {
    await orderTwoOfS(...before);
    await save(...after);
    expect(await cancel()).toEqual({ stock, unshelved: [0] });
  });

  test('follows it from name to name, and still reads as it was placed', async () => {
    await orderTwoOfS('S 10 5 A1');
    await save('Petit 10 3 A1');
    await save('Mini 10 3 A1', 'S 15 9 A2');
    const later = await place(admin, [{ product, size: 'S', qty: 1 }]);
    const returned = await moveOrder(admin, order._id, 'pay', 'deliver', 'return');
    expect(returned.orderItems).toEqual(order.orderItems);
    expect(await cancel(later)).toEqual({ stock: [5, 9] });
  });

  test('counts as its sales, is set aside on its shelf, and is picked by its SKU', async () => {
    await orderTwoOfS('S 10 5 A1', 'M 20 7 A2');
    await save('Petit 10 3 A1', 'M 20 7 A2');
    await place(admin, [{ product, size: 'Petit', qty: 1 }]);
    expect((await admin.get('/api/stock/reorder')).body).toMatchObject([
      { size: 'Petit', sold: 3 },
    ]);
    expect((await admin.get('/api/stock/articles?code=A1')).body).toMatchObject([
      { size: 'Petit', stock: 2, reserved: 3 },
    ]);
    const [parcel] = await readParcels(api.db, [await findOrder(api.db, { id: order._id })]);
    expect(parcel.articles).toMatchObject([{ size: 'S', sku: 'A1' }]);
  });

  test('can be corrected, then cancelled', async () => {
    await orderTwoOfS('S 10 5 A1', 'M 20 7 A2');
    await save('Petit 10 3 A1', 'Grand 20 7 A2');
    const orderItems = [
      { product, size: 'S', qty: 1 },
      { product, size: 'Grand', qty: 1 },
    ];
    expect((await correct(admin, order, { orderItems })).history[1].note).toBeUndefined();
    expect(await stockOf(admin, product)).toEqual([4, 6]);
    expect(await cancel()).toEqual({ stock: [5, 7] });
  });
});

test('a correction names what it could not put back', async () => {
  await orderTwoOfS('S 10 5', 'M 20 7');
  await save('M 20 7');
  const { history } = await correct(admin, order, { orderItems: [{ product, size: 'M', qty: 1 }] });
  expect(history[1].note).toMatch(/^Pas remis en stock.*2\s×\sCroquettes \(S\)/);
  expect(await stockOf(admin, product)).toEqual([6]);
});

test('orders follow the renames of an import, and of its undoing', async () => {
  await orderTwoOfS('S 10 5 A1', 'M 20 7 A2');
  const other = await sell(admin, { name: 'Autre', ...sized('S 10 5') });
  const bystander = await place(admin, [{ product: other, size: 'S', qty: 1 }]);
  const renaming = await applied(admin, sheetOf('Réf;Taille;Prix', 'A1;Petit;11'));
  const later = await place(admin, [{ product, size: 'Petit', qty: 1 }]);
  expect(await cancel()).toEqual({ stock: [4, 7] });
  await perform(admin, renaming, 'undo');
  expect(await cancel(later)).toEqual({ stock: [5, 7] });
  await cancel(bystander);
  expect(await stockOf(admin, other)).toEqual([5]);
});
