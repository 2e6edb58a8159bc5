import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import { addProduct } from '#tests/support/catalogue.ts';

const api = useApi();

async function expectAllWritten(after) {
  const stored = await sql`
    select product_key as key, details, stock from product_json order by 1`.execute(api.db);
  const fresh = await sql`select key, details, stock from written_products order by 1`.execute(
    api.db,
  );
  expect(stored.rows, after).toEqual(fresh.rows);
}

test('whole prices and ratings have no decimals, and the others keep theirs', async () => {
  const prices = { price: 5, sizes: ['S', 'M', 'L'], sizesPrices: [5, 19.99, 100] };
  const { _id: id } = await addProduct(await api.admin(), prices);
  await (await api.customer()).post(`/api/products/${id}/reviews`, { rating: 4 });
  for (const url of [`/api/products/${id}`, `/api/products?ids=${id}`]) {
    const text = String((await api.get(url)).bytes);
    for (const member of ['"price":5,', '"sizesPrices":[5,19.99,100]', '"rating":4,"numReviews"']) {
      expect(text).toContain(member);
    }
  }
});

test('the stored JSON follows a change to any column, made by plain SQL', async () => {
  const admin = await api.admin();
  await addProduct(admin, { sizes: ['S', 'M'], sizesPrices: [5, 6], sizesStock: [1, 2] });
  await addProduct(admin);
  const changes = [
    "insert into category_sets values (999, '[]')",
    ...['id', 'name', 'description'].map((text) => `update products set ${text} = ${text} || 'a'`),
    ...['images', 'colors'].map((list) => `update products set ${list} = '["a"]'`),
    ...['active', 'has_colors'].map((flag) => `update products set ${flag} = 1 - ${flag}`),
    ...['version', 'stock', 'promotion', 'mean_rating', 'review_count', 'created_at'].map(
      (number) => `update products set ${number} = ${number} + 500`,
    ),
    'update products set category_set = 999',
    `update category_sets set names = '["Chat"]' where key = 999`,
    ...['name', 'sku', 'barcode'].map((text) => `update product_sizes set ${text} = name || 'a'`),
    ...['price', 'former_price', 'stock', 'weight'].map(
      (one) => `update product_sizes set ${one} = ${one} + 1`,
    ),
    'update product_sizes set position = 1 - position where position < 2',
    "update product_sizes set product_key = (select max(key) from products) where name = 'La'",
    "insert into product_sizes select key, 'XL', 9, 1, null, '', null, '', 0, 0 from products",
    'delete from product_sizes where position = 9',
    'delete from product_words',
    'delete from products',
  ];
  for (const change of changes) {
    await sql.raw(change).execute(api.db);
    await expectAllWritten(change);
  }
});

test('requests that arrive together each get their own answer', async () => {
  const admin = await api.admin();
  const [one, other] = [await addProduct(admin), await addProduct(admin, { price: 7 })];
  const hidden = await addProduct(admin, { active: false });
  const calls = [
    ...[one, other, one, hidden, { _id: 'none' }].map(({ _id }) => [api, `/${_id}?`]),
    [admin, `/${hidden._id}?`],
    ...[1, 2, 1, 99].map((page) => [api, `?limit=1&page=${page}&`]),
    [admin, '?includeInactive=true&'],
  ];
  // A new URL each time, so that the answer cache has no part in it.
  let serial = 0;
  const ask = async ([client, path]) => {
    const { status, body } = await client.get(`/api/products${path}n=${serial++}`);
    return { status, body };
  };
  const alone = [];
  for (const call of calls) alone.push(await ask(call));
  expect(alone.slice(0, 6).map(({ status }) => status)).toEqual([200, 200, 200, 404, 404, 200]);
  expect(await Promise.all(calls.map(ask))).toEqual(alone);
});
