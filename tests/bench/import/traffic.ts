import { setTimeout as pause } from 'node:timers/promises';
import { Random } from '../api/random.ts';
import type { RunningShop } from '../api/running-shop.ts';

const PAUSE_MS = 100;
const ADDRESS = {
  name: 'Leïla',
  lastName: 'Exemple',
  address: '1 rue des Chats',
  city: 'Tunis',
  postalCode: '1000',
  country: 'TN',
  phone: '20123456',
  email: 'livraison@example.com',
};

export interface Waits {
  sent: number;
  failed: number;
  longestMs: number;
}

export type Traffic = Record<'orders' | 'pages' | 'listings', Waits>;

export function call(
  shop: RunningShop,
  path: string,
  token?: string,
  body?: object,
): Promise<Response> {
  return fetch(`http://127.0.0.1:${shop.port}/api/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    },
    body: body && JSON.stringify(body),
  });
}

/** Its last request starts after the work has ended, and so meets what the work left to catch up. */
async function repeat(send: () => Promise<Response>, isOver: () => boolean): Promise<Waits> {
  const waits = { sent: 0, failed: 0, longestMs: 0 };
  for (let isLast = false; !isLast; await pause(PAUSE_MS)) {
    isLast = isOver();
    const start = performance.now();
    const isServed = await send()
      .then(async (response) => (await response.arrayBuffer(), response.ok))
      .catch(() => false);
    waits.sent += 1;
    if (!isServed) waits.failed += 1;
    waits.longestMs = Math.max(waits.longestMs, performance.now() - start);
  }
  return waits;
}

/** A buyer, a reader of product pages and a browser of listings keep at it while the work lasts. */
export async function withTraffic<Result>(
  shop: RunningShop,
  work: () => Promise<Result>,
): Promise<[Result, Traffic]> {
  const random = new Random(2);
  const token = await shop.signIn(1);
  const order = (): Promise<Response> => {
    const orderItems = [{ ...random.pick(shop.offers), qty: 1 }];
    return call(shop, 'orders', token, {
      orderItems,
      shippingAddress: ADDRESS,
      totalPrice: 100_000,
    });
  };
  const page = (): Promise<Response> => call(shop, `products/${random.pick(shop.ids)}`);
  const listing = (): Promise<Response> =>
    call(shop, `products?limit=24&${random.pick(['Cg=Chat', 'filter=lowprice', 'keyword=chien'])}`);
  for (const warmUp of [order, page, listing]) {
    const response = await warmUp();
    const answer = await response.text();
    if (!response.ok) throw new Error(`The shop refuses the traffic: ${answer}`);
  }

  let isOver = false;
  const [result, orders, pages, listings] = await Promise.all([
    work().finally(() => (isOver = true)),
    repeat(order, () => isOver),
    repeat(page, () => isOver),
    repeat(listing, () => isOver),
  ]);
  return [result, { orders, pages, listings }];
}
