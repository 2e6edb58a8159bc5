import { onTestFinished, vi } from 'vitest';
import { lineFor } from '#domain/cart/cart.ts';
import { createApp } from '#machines/app.ts';
import { addProduct } from '#tests/support/catalogue.ts';
import { createPorts } from '#tests/support/device.ts';
import { ADDRESS } from '#tests/support/orders.ts';

export const CHOICE = { requestId: 'AAAAA', size: 'normal', color: '#000000', qty: 2 };

/** To store for someone who typed the address without signing in. */
export const AS_VISITOR = { userInfo: null, addressOwner: { _id: 'visitor', email: '' } };

export function start(ports) {
  const app = createApp(ports);
  onTestFinished(app.stop);
  const snapshot = (name) => app.actors[name].getSnapshot();
  const until = (check) => vi.waitUntil(check, { interval: 1, timeout: 20_000 });
  return {
    ...app,
    until,
    contextOf: (name) => snapshot(name).context,
    isIn: (name, state) => snapshot(name).matches(state),
    reach: (name, state) => until(() => snapshot(name).matches(state)),
  };
}

/** A customer who comes back to a cart and an address, and to whatever else is `stored`. */
export async function comeBack(server, { stored: more, ...options } = {}) {
  const [{ userInfo }, product] = [await server.customer(), await addProduct(server.owner)];
  const cartItems = [lineFor(product, CHOICE, 2)];
  const stored = { userInfo, cartItems, shippingAddress: ADDRESS, ...more };
  return { ...start(createPorts(server, { stored, ...options })), stored, product };
}
