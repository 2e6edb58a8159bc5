import { expect } from 'vitest';
import { test } from '#tests/support/browser.ts';
import { addToCart, liveClient } from '#tests/support/live-shop.ts';
import { ADDRESS, place, sell } from '#tests/support/orders.ts';
import { navigate, overflow, resize, settle } from '#tests/support/page-audit.ts';
import { see, seeText } from '#tests/support/see.ts';

const ARABIC = 'طعام جاف للقطط الصغيرة بنكهة الدجاج';
const UNBROKEN = 'Croquettes'.padEnd(200, 'W');
const LONG = 'Croquettes au saumon pour grands chats '.repeat(6).slice(0, 200);

test('long names, Arabic, no picture and a large price break no layout', async ({
  shop,
  admin,
  openPage,
}) => {
  const owner = liveClient(shop, admin);
  const products = [];
  for (const name of [UNBROKEN, LONG, ARABIC]) {
    products.push(await sell(owner, { name, description: name, price: 12_345.5, countInStock: 3 }));
  }
  const order = await place(
    owner,
    products.map((product) => ({ product, qty: 1 })),
    {
      shippingAddress: { ...ADDRESS, name: 'ليلى', lastName: 'W'.repeat(50), address: ARABIC },
    },
  );
  const page = await openPage('desk', { as: admin });
  for (const [index, product] of products.entries()) {
    await addToCart(page, product, { requestId: `AAAA${index}` });
  }
  const faults: string[] = [];
  const measure = async (screen) => {
    for (const width of [320, 390, 1280]) {
      await resize(page, width);
      faults.push(...(await overflow(page)).map((fault) => `${screen} at ${width}: ${fault}`));
    }
  };

  const screens = {
    '/shop': '12 345,50 dt',
    [`/product/${products[0]}`]: UNBROKEN,
    [`/product/${products[2]}`]: ARABIC,
    '/cart': '12 345,50 dt',
    '/shipping': '12 345,50 dt',
    [`/order/${order._id}`]: ARABIC,
    '/admin/productlist': ARABIC,
    '/admin/orderlist': 'dt',
    '/admin/discounts': ARABIC,
    '/admin': ARABIC,
  };
  for (const [path, text] of Object.entries(screens)) {
    await navigate(page, path);
    await settle(page);
    await seeText(page.getByRole('main'), text);
    await measure(path);
  }

  await navigate(page, '/shop');
  await settle(page);
  await page.getByRole('button', { name: 'Rechercher' }).first().click();
  await page.getByRole('combobox', { name: 'Rechercher un produit' }).first().fill('croquettes');
  await see(page.getByRole('option', { name: UNBROKEN }));
  await measure('suggestions');
  expect(faults).toEqual([]);
});
