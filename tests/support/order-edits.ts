import { expect } from 'vitest';

export const CALLER = {
  name: 'Sami',
  phone: '98 765 432',
  address: '4 rue des Oliviers',
  city: 'Sfax',
};

export function entryOf(orderItems, changes = {}) {
  return { channel: 'phone', orderItems, shippingAddress: CALLER, ...changes };
}

export async function enter(clerk, orderItems, changes) {
  const entered = await clerk.post('/api/orders/entries', entryOf(orderItems, changes));
  expect(entered.status, entered.body.message).toBe(201);
  return entered.body;
}

/** Sends an order back as it was read, but for these changes. */
export function sendCorrection(clerk, order, { address, ...changes } = {}) {
  const { lastname, cp, ...stored } = order.shippingAddress;
  return clerk.put(`/api/orders/${order._id}/correction`, {
    revision: order.history.length,
    orderItems: order.orderItems,
    shippingAddress: { ...stored, ...address },
    ...changes,
  });
}

export async function correct(clerk, order, changes) {
  const corrected = await sendCorrection(clerk, order, changes);
  expect(corrected.status, corrected.body.message).toBe(200);
  return corrected.body;
}

export const sendEvent = (clerk, { _id }, type) =>
  clerk.post(`/api/orders/${_id}/events`, { type });
