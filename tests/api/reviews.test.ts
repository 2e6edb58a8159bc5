import { beforeEach, expect, test } from 'vitest';
import { useApi } from '#tests/support/api.ts';
import { addProduct } from '#tests/support/catalogue.ts';
import { moveOrder, place } from '#tests/support/orders.ts';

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
  [[], 0, 0],
  [[5, 4, 5, 5, 5, 2], 4.5, 4.3],
  [[5, 5, 4], 4.5, 4.7],
  [[5, 4, 4, 4], 4.5, 4.3],
  [[5, 4, 4, 4, 4], 4, 4.2],
])('%j show as %d stars, beside the figure %d', async (ratings, stars, ratingMean) => {
  for (const rating of ratings) await review(await api.customer(), { rating });
  expect(await read()).toMatchObject({ rating: stars, ratingMean });
  expect((await api.get('/api/products')).body).toMatchObject([{ rating: stars, ratingMean }]);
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

async function reviewed(author, input) {
  await review(author, input);
  const { body } = await author.get(`${url}/own-review`);
  return { ...body.review, url: `${url}/reviews/${body.review._id}` };
}

const reply = (written, text, version) => admin.put(`${written.url}/reply`, { text, version });

test('an admin removes any review, an author their own, and the figures follow', async () => {
  const [author, troll] = await customers(2);
  const kind = await reviewed(author, { rating: 5 });
  const rude = await reviewed(troll, { rating: 1 });
  expect(await read()).toMatchObject({ ratingMean: 3, numReviews: 2 });
  expect((await troll.delete(kind.url)).status).toBe(403);
  const other = await addProduct(admin);
  expect((await admin.delete(`/api/products/${other._id}/reviews/${rude._id}`)).status).toBe(404);

  expect((await admin.delete(rude.url)).status).toBe(200);
  expect(await read()).toMatchObject({ rating: 5, numReviews: 1, reviews: [{ _id: kind._id }] });
  expect((await admin.delete(rude.url)).status).toBe(404);
  expect((await troll.get(`${url}/own-review`)).body).toEqual({});

  expect((await author.delete(kind.url)).status).toBe(200);
  expect(await read()).toMatchObject({ rating: 0, ratingMean: 0, numReviews: 0, reviews: [] });
});

test('the sort by note goes by the mean, not by the stars, and follows a removal', async () => {
  const rival = await addProduct(admin);
  const writers = await customers(4);
  const written = [];
  for (const [index, rating] of [5, 5, 5, 2].entries()) {
    written.push(await reviewed(writers[index], { rating }));
  }
  for (const [index, rating] of [5, 4].entries()) {
    await writers[index].post(`/api/products/${rival._id}/reviews`, { rating });
  }
  const means = async () =>
    (await api.get('/api/products?filter=Rating')).body.map(({ ratingMean }) => ratingMean);
  expect(await means()).toEqual([4.5, 4.3]);
  await admin.delete(written[3].url);
  expect(await means()).toEqual([5, 4.5]);
});

test("the shop's reply shows under the review, outlives a rewriting, and can be withdrawn", async () => {
  const author = await api.customer();
  const written = await reviewed(author, { rating: 2, comment: 'Sac percé.' });
  await read();
  await reply(written, ' Nous le "remplaçons". ');
  await review(author, { rating: 5, comment: 'Remplacé, merci.' });
  expect((await read()).reviews).toMatchObject([
    { _id: written._id, rating: 5, reply: { text: 'Nous le "remplaçons".' } },
  ]);
  await reply(written, ' ');
  expect((await read()).reviews[0]).not.toHaveProperty('reply');
});

test('a reply or a removal decided on an older text is refused', async () => {
  const author = await api.customer();
  const seen = await reviewed(author, { rating: 1, comment: 'Nul.' });
  await review(author, { rating: 4, comment: 'Bien, finalement.' });
  for (const { status, body } of [
    await reply(seen, 'Désolés.', seen.version),
    await admin.delete(`${seen.url}?version=${seen.version}`),
  ]) {
    expect([status, body.code]).toEqual([409, 'outdated_version']);
  }
  expect(await read()).toMatchObject({ numReviews: 1 });
});

test("an erased author's name leaves the shop's reply too", async () => {
  const author = await api.customer({ name: 'Leïla de Carthage' });
  await reply(await reviewed(author, { rating: 5 }), 'Merci Leila, et bonne fin de journée !');
  await admin.delete(`/api/users/${author.user._id}`);
  expect((await read()).reviews[0].reply.text).toBe('Merci …, et bonne fin de journée !');
});

test('the recent reviews of all products come newest first, by pages', async () => {
  const other = await addProduct(admin, { name: 'Laisse' });
  const author = await api.customer();
  await review(author, { rating: 3 });
  await author.post(`/api/products/${other._id}/reviews`, { rating: 5 });
  const first = await admin.get('/api/reviews?limit=1');
  expect(first.headers['x-total-count']).toBe('2');
  expect(first.body).toMatchObject([{ product: other._id, productName: 'Laisse', rating: 5 }]);
  expect((await admin.get('/api/reviews?limit=1&page=2')).body).toMatchObject([{ rating: 3 }]);
});

test('a purchase is verified by its delivery, whether that comes before the review or after', async () => {
  const [{ _id: product }, other] = [await read(), await addProduct(admin)];
  const [before, after, elsewhere] = await customers(3);
  const deliver = ({ _id }) => moveOrder(admin, _id, 'pay', 'deliver');
  const marks = async () => (await read()).reviews.map(({ isVerified }) => isVerified).reverse();
  await deliver(await place(before, [{ product, qty: 1 }]));
  await deliver(await place(elsewhere, [{ product: other._id, qty: 1 }]));
  const awaited = await place(after, [{ product, qty: 1 }]);
  for (const author of [before, after, elsewhere]) await review(author, { rating: 5 });
  expect(await marks()).toEqual([true, false, false]);

  await deliver(awaited);
  expect(await marks()).toEqual([true, true, false]);
  await moveOrder(admin, awaited._id, 'reopen');
  expect(await marks()).toEqual([true, false, false]);
  await deliver(awaited);
  await admin.delete(`/api/users/${after.user._id}`);
  expect(await marks()).toEqual([true, true, false]);
});
