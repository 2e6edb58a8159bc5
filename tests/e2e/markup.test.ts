import { expect } from 'vitest';
import { test } from '#tests/support/browser.ts';
import { addToCart, liveClient } from '#tests/support/live-shop.ts';
import { ADDRESS, place, sell } from '#tests/support/orders.ts';
import { navigate, settle } from '#tests/support/page-audit.ts';
import { see } from '#tests/support/see.ts';

/** Read as HTML, in an attribute or between tags, it would make an `x-y` element. */
const markup = (field) => `"'><x-y>${field}</x-y>`;
const marked = (...fields) => Object.fromEntries(fields.map((field) => [field, markup(field)]));

function readPage() {
  const values = [...document.querySelectorAll('input, textarea')].map(({ value }) => value);
  return [document.body.textContent, ...values].join('\n');
}

test('markup in any text stays text, and the policy stops a script that got in', async ({
  shop,
  admin,
  openPage,
  problems,
}) => {
  const owner = liveClient(shop, admin);
  const category = markup('category');
  const accepted = async (call) => expect((await call).status).toBeLessThan(300);
  const pages = marked('introText', 'aboutText', 'deliveryText', 'termsText', 'privacyText');
  await accepted(
    owner.put('/api/settings', {
      ...pages,
      shopName: markup('shopName'),
      address: markup('shopAddress'),
      categories: [{ name: category, children: [] }],
    }),
  );
  await accepted(owner.put('/api/users/profile', { name: markup('user') }));
  await accepted(
    owner.post('/api/slides', { ...marked('title', 'text', 'linkLabel'), link: '/shop' }),
  );
  const product = await sell(owner, {
    name: markup('product'),
    description: markup('description'),
    category: [category],
    sizes: [markup('size'), '2 kg'],
    sizesPrices: [10, 20],
  });
  await accepted(
    owner.post(`/api/products/${product}/reviews`, { rating: 5, ...marked('comment') }),
  );
  const order = await place(owner, [{ product, qty: 1, size: markup('size') }], {
    shippingAddress: { ...ADDRESS, ...marked('name', 'lastName', 'address', 'city') },
    description: markup('note'),
  });

  const page = await openPage('desk', { as: admin });
  await addToCart(page, product, { size: markup('size') });
  const fieldsByPath = {
    '/': ['shopName', 'introText', 'title', 'text', 'linkLabel', 'product', 'category'],
    '/shop': ['product', 'category'],
    [`/search/${encodeURIComponent(markup('keyword'))}`]: ['keyword'],
    [`/product/${product}`]: ['product', 'description', 'size', 'user', 'comment'],
    '/cart': ['product', 'size'],
    '/shipping': ['product'],
    [`/order/${order._id}`]: ['product', 'size', 'name', 'lastName', 'address', 'city', 'note'],
    '/profile': ['user'],
    '/contactus': ['shopAddress'],
    '/about': ['aboutText'],
    '/delivery': ['deliveryText'],
    '/terms': ['termsText'],
    '/privacy': ['privacyText'],
    '/admin': ['product', 'user'],
    '/admin/discounts': ['title', 'product'],
    '/admin/settings': ['shopName', 'aboutText', 'category'],
    '/admin/productlist': ['product', 'category'],
    [`/admin/product/${product}/edit`]: ['product', 'description', 'size'],
    '/admin/orderlist': ['user'],
    '/admin/userlist': ['user'],
    [`/admin/user/${admin.userInfo._id}/edit`]: ['user'],
  };
  for (const [path, fields] of Object.entries(fieldsByPath)) {
    await navigate(page, path);
    await settle(page);
    const missing = async () => {
      const shown = await page.evaluate(readPage);
      return fields.filter((field) => !shown.includes(markup(field)));
    };
    await expect.poll(missing, { message: path }).toEqual([]);
    expect(await page.locator('x-y').count(), path).toBe(0);
  }

  await navigate(page, '/shop');
  await settle(page);
  await page.getByRole('button', { name: 'Rechercher' }).first().click();
  await page.getByRole('combobox', { name: 'Rechercher un produit' }).first().fill('product');
  await see(page.getByRole('option', { name: markup('product') }));
  expect(await page.locator('x-y').count()).toBe(0);
  expect(problems).toEqual([]);

  const hasRun = await page.evaluate(() => {
    const script = document.createElement('script');
    script.textContent = 'globalThis.hasRun = true';
    document.head.append(script);
    return 'hasRun' in globalThis;
  });
  expect(hasRun).toBe(false);
  await expect.poll(() => problems).toEqual([expect.stringContaining('Content Security Policy')]);
  problems.splice(0);
});
