import { expect } from 'vitest';
import { place, sell } from './orders.ts';

export const millimes = (dinars) => Math.round(dinars * 1000) + 0;

export async function accepted(answering) {
  const { status, body } = await answering;
  expect(status, body?.message).toBeLessThan(300);
  return body;
}

/** An admin's calls about money, on a shop with one product that never runs out. */
export async function openBooks(admin, price = 33.33) {
  const product = await sell(admin, { price, countInStock: 100_000 });
  const read = (path) => accepted(admin.get(`/api/money${path}`));
  const post = (path, body, key) =>
    admin.post(`/api/money${path}`, body, { headers: key && { 'idempotency-key': key } });
  const move = (order, type, more) =>
    accepted(admin.post(`/api/orders/${order._id}/events`, { type, ...more }));
  const order = (qty = 1) => place(admin, [{ product, qty }]);
  return {
    admin,
    read,
    post,
    move,
    order,
    /** An order handed to a courier, and taken through these further events. */
    async parcel(courier, ...events) {
      const placed = await order();
      await move(placed, 'confirm');
      let moved = await move(placed, 'ship', { courier, trackingNumber: `TN-${placed.number}` });
      for (const type of events) moved = await move(placed, type);
      return moved;
    },
    pay: (courier, lines, received) => accepted(post('/payments', { courier, lines, received })),
    statusOf: async ({ _id }) => (await admin.get(`/api/orders/${_id}`)).body.status,
    flags: async () => (await read('/flags')).map(({ kind, gap }) => [kind, gap]),
    owed: async () => (await read('')).all.owed,
  };
}
