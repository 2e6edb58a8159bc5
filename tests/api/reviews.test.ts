import { beforeEach, expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import { addProduct } from '#tests/support/catalogue.ts';

const api = useApi();
let admin;
let url;

const review = (client, input) => client.post(`${url}/reviews`, input);
const read = async () => (await api.get(url)).body;
const customers = (count) => Promise.all(Array.from({ length: count }, () => api.customer()));

beforeEach(async () => {
  admin = await api.admin();
  url = `/api/products/${(await addProduct(admin))._id}`;
});

test('reviews show newest first, and an empty comment says so', async () => {
  const first = await review(await api.customer({ name: 'A' }), {
    rating: '4',
    comment: ' <b>Bien</b> ',
  });
  expect(first.status).toBe(201);
  await review(await api.customer({ name: 'B' }), { rating: 5, comment: ' ' });
  expect(await read()).toMatchObject({
    rating: 4.5,
    numReviews: 2,
    reviews: [
      { name: 'B', rating: 5, comment: '-- Commentaire vide --' },
      { name: 'A', rating: 4, comment: '<b>Bien</b>' },
    ],
  });
});

test.each([
  [[5, 4, 4], 4.5],
  [[5, 4, 4, 4], 4.5],
  [[5, 4, 4, 4, 4], 4],
])('%j show as %d stars', async (ratings, stars) => {
  for (const rating of ratings) await review(await api.customer(), { rating });
  expect((await read()).rating).toBe(stars);
});

test("a customer's second review replaces the first", async () => {
  const customer = await api.customer();
  await review(customer, { rating: 1, comment: 'Déçu.' });
  await review(customer, { rating: 5, comment: 'Ravi.' });
  expect(await read()).toMatchObject({ rating: 5, numReviews: 1, reviews: [{ comment: 'Ravi.' }] });
});

test('the count is right when everyone writes twice at once', async () => {
  const writers = await customers(10);
  await Promise.all([...writers, ...writers].map((writer) => review(writer, { rating: 3 })));
  const product = await read();
  expect(product).toMatchObject({ rating: 3, numReviews: 10 });
  expect(product.reviews).toHaveLength(10);
});

test('a product shows its newest 100 reviews, and counts them all', async () => {
  for (const [index, writer] of (await customers(101)).entries()) {
    await review(writer, { rating: 5, comment: `Avis ${index}` });
  }
  const { reviews, numReviews } = await read();
  expect([numReviews, reviews.length, reviews[0].comment]).toEqual([101, 100, 'Avis 100']);
});

test("reviews outlive their authors' accounts and an edit of the product", async () => {
  for (const writer of await customers(2)) {
    await review(writer, { rating: 2 });
    expect((await admin.delete(`/api/users/${writer.user._id}`)).status).toBe(200);
  }
  await admin.put(url, { name: 'Autre nom', rating: 5, numReviews: 0, reviews: [] });
  expect(await read()).toMatchObject({
    rating: 2,
    numReviews: 2,
    reviews: [{ rating: 2 }, { rating: 2 }],
  });
});

test('a rating that is not 1 to 5 whole stars is refused', async () => {
  const customer = await api.customer();
  for (const rating of [0, 6, 2.5, -1, '', 'bien', null, undefined, true]) {
    const { status, body } = await review(customer, { rating });
    expect([status, Object.keys(body.fields ?? {})], String(rating)).toEqual([400, ['rating']]);
  }
  expect((await read()).numReviews).toBe(0);
});

test('a review needs an account and a product on sale', async () => {
  expect((await review(api, { rating: 5 })).status).toBe(401);
  await admin.put(url, { active: false });
  expect((await review(await api.customer(), { rating: 5 })).status).toBe(404);
});
