import { expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import { addProducts } from '#tests/support/catalogue.ts';
import { place } from '#tests/support/orders.ts';

const api = useApi();

const ON_SALE = {
  sizes: ['2 kg', '10 kg', '15 kg'],
  sizesPrices: [69.99, 55, 120],
  sizesFormerPrices: [85, '85,00', ''],
  countInStock: 9,
};

async function sale() {
  const admin = await api.admin();
  const { Sac } = await addProducts(admin, { Sac: ON_SALE });
  const url = `/api/products/${Sac._id}`;
  return { admin, id: Sac._id, url, read: async () => (await admin.get(url)).body };
}

test('the shopper pays the price itself, and the order keeps the former one beside it', async () => {
  const { id, read } = await sale();
  expect(await read()).toMatchObject({
    price: 69.99,
    promotion: 0,
    sizesFormerPrices: [85, 85, 0],
  });

  const order = await place(await api.customer(), [{ product: id, size: '2 kg', qty: 3 }]);
  expect(order.orderItems[0]).toMatchObject({ price: 69.99, listPrice: 85 });
  expect(order.itemsPrice).toBe(209.97);
});

test('a sale at former prices is listed and ranked among the promotions', async () => {
  const admin = await api.admin();
  await addProducts(admin, {
    Sac: ON_SALE,
    Forte: { promotion: 36 },
    Faible: { promotion: 34 },
    Infime: { price: 999, sizesFormerPrices: [1000] },
    Plein: {},
  });
  for (const query of ['onPromotion=true', 'onPromotion=true&includeInactive=true']) {
    const { body } = await admin.get(`/api/products?${query}`);
    expect(body.map(({ name }) => name)).toEqual(['Forte', 'Sac', 'Faible', 'Infime']);
  }
});

test.each([
  [{ sizesFormerPrices: [69.99] }, 'supérieur'],
  [{ sizesFormerPrices: ['cher'] }, 'ontant'],
  [{ sizesFormerPrices: [85], promotion: 10 }, 'cumule'],
])('%j is refused', async (input, cause) => {
  const { admin, url } = await sale();
  const { status, body } = await admin.put(url, input);
  expect(status).toBe(400);
  expect(body.fields['sizesFormerPrices.0']).toContain(cause);
});

test('a save that does not know former prices keeps those that still hold', async () => {
  const { admin, url, read } = await sale();
  await admin.put(url, { name: 'Grand sac', sizesPrices: [90, 60, 120] });
  expect((await read()).sizesFormerPrices).toEqual([0, 85, 0]);
  await admin.put(url, { promotion: 5 });
  expect(await read()).not.toHaveProperty('sizesFormerPrices');
});

test('the same holds of a product with no size', async () => {
  const admin = await api.admin();
  const { Balle } = await addProducts(admin, { Balle: { price: 7, sizesFormerPrices: [9] } });
  const save = async (input) => (await admin.put(`/api/products/${Balle._id}`, input)).body;
  expect((await save({ price: 8 })).sizesFormerPrices).toEqual([9]);
  expect((await save({ countInStock: 3 })).sizesFormerPrices).toEqual([9]);
  expect(await save({ price: 9 })).not.toHaveProperty('sizesFormerPrices');
});

test.each([0, 20])('a promotion of %i ends the sale, from the regular prices', async (percent) => {
  const { admin, read } = await sale();
  const { version } = await read();
  const matching = { onPromotion: true };
  const { body } = await admin.put('/api/promotions', { promotion: percent, matching });
  expect(body).toEqual({ products: 1 });

  const product = await read();
  expect(product).toMatchObject({
    promotion: percent,
    sizesPrices: [85, 85, 120],
    version: version + 1,
  });
  expect(product).not.toHaveProperty('sizesFormerPrices');
  const paid = (85 * (100 - percent)) / 100;
  const listed = await admin.get(`/api/products?from=${paid}&to=${paid + 0.01}`);
  expect(listed.body).toHaveLength(1);
});
