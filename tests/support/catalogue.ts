import { expect } from 'vitest';

/** Puts a product on sale, as the admin does, and answers it. */
export async function addProduct(admin, input = {}) {
  const blank = await admin.post('/api/products');
  const saved = await admin.put(`/api/products/${blank.body._id}`, {
    name: 'Croquettes',
    price: 10,
    countInStock: 5,
    category: ['Chat'],
    active: true,
    ...input,
  });
  expect(saved.status, saved.body.message).toBe(200);
  return saved.body;
}

/** Adds a product for each name, oldest first. */
export async function addProducts(admin, inputsByName) {
  const products = {};
  for (const [name, input] of Object.entries(inputsByName)) {
    products[name] = await addProduct(admin, { name, ...input });
  }
  return products;
}

export async function listNames(client, query = {}) {
  const { status, body } = await client.get(`/api/products?${new URLSearchParams(query)}`);
  expect(status, body.message).toBe(200);
  return body.map(({ name }) => name);
}
