import sharp from 'sharp';
import { expect } from 'vitest';

export const ADDRESS = {
  name: 'Leïla',
  lastName: 'Exemple',
  address: '1 rue des Chats',
  city: 'La Marsa',
  postalCode: '2070',
  country: 'TN',
  phone: '20 123 456',
  email: 'livraison@example.com',
};

const PRODUCT = { name: 'Croquettes', price: 10, countInStock: 10, category: ['Chat'] };

/** The total is generous by default, so that only the tests about money need to work it out. */
export function orderOf(orderItems, changes = {}) {
  return { orderItems, shippingAddress: ADDRESS, totalPrice: 100_000, ...changes };
}

export async function saveProduct(admin, id, fields = {}) {
  const saved = await admin.put(`/api/products/${id}`, { ...PRODUCT, active: true, ...fields });
  expect(saved.status, saved.body.message).toBe(200);
}

/** Puts a product on sale, and answers its id. */
export async function sell(admin, fields = {}) {
  const { body } = await admin.post('/api/products');
  await saveProduct(admin, body._id, fields);
  return body._id;
}

/** What most tests of orders start from: an admin, a customer, and a product on sale. */
export async function readyToOrder(api) {
  const admin = await api.admin();
  const customer = await api.customer({ name: 'Zoé Cliente' });
  return { admin, customer, product: await sell(admin) };
}

/** The fields of a product that has a picture in each of these colours. */
export async function inColors(admin, imagesColors) {
  const images = [];
  for (const background of imagesColors) {
    const picture = sharp({ create: { width: 8, height: 8, channels: 3, background } });
    images.push((await admin.upload(await picture.png().toBuffer())).body.fileUrl);
  }
  return { images, imagesColors };
}

export async function place(customer, orderItems, changes = {}) {
  const placed = await customer.post('/api/orders', orderOf(orderItems, changes));
  expect(placed.status, placed.body.message).toBe(201);
  return placed.body;
}

/** A new order that its customer was answered, as the staff read it. */
export const atTheDesk = (order) => ({ ...order, nextEvents: ['confirm', 'pay', 'cancel'] });

/** Sends events, each a type or a whole body, and answers the order that the last one leaves. */
export async function moveOrder(client, id, ...events) {
  let moved;
  for (const event of events) {
    const body = typeof event === 'string' ? { type: event } : event;
    moved = await client.post(`/api/orders/${id}/events`, body);
    expect(moved.status, moved.body.message).toBe(200);
  }
  return moved.body;
}

/** A number for a shared stock, a list for a stock per size. */
export async function stockOf(admin, id) {
  const { body } = await admin.get(`/api/products/${id}`);
  return body.sizesStock ?? body.countInStock;
}

/** Sends a request that must be refused, and shows that no order and no stock has changed. */
export async function refused(admin, status, send) {
  const readBooks = async () => ({
    orders: (await admin.get('/api/orders')).body,
    products: (await admin.get('/api/products?includeInactive=true')).body,
  });
  const before = await readBooks();
  const answer = await send();
  expect(answer.status, answer.body.message).toBe(status);
  expect(await readBooks()).toEqual(before);
  return answer.body;
}
