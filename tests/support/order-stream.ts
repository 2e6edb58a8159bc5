// Buyers who order from a running shop until something stops them, and remember what they were told.
import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { liveClient } from './live-shop.ts';
import { orderOf, sell, stockOf } from './orders.ts';

export const LANES = 8;

export const UNAVAILABLE = {
  status: 503,
  body: {
    code: 'shop_unavailable',
    message: 'La boutique est momentanément indisponible. Veuillez réessayer dans un instant.',
  },
};

const STOCK = 5000;
const SIZES = ['S', 'M'];
const MAX_ORDERS_A_RUN = 400;

/** The key is also the order's note, so that a double shows even if the shop forgot the key. */
export function attemptOf(buyer, lines) {
  const key = randomUUID();
  return { buyer, key, body: orderOf(lines, { description: key }) };
}

export function send(shop, { buyer, key, body }) {
  return liveClient(shop, buyer).post('/api/orders', body, { headers: { 'idempotency-key': key } });
}

export async function openOrderStream(shop, { admin, buyers }) {
  const owner = liveClient(shop, admin);
  const shared = await sell(owner, { price: 12.5, countInStock: STOCK });
  const sized = await sell(owner, {
    sizes: SIZES,
    sizesPrices: [7, 9.9],
    sizesStock: [STOCK, STOCK],
  });
  /** Each has an `answer` once the shop has given one. */
  const attempts = [];

  function next() {
    const rank = attempts.length;
    const attempt = attemptOf(buyers[rank % buyers.length], [
      { product: shared, qty: 1 + (rank % 3) },
      { product: sized, qty: 1 + (rank % 4), size: SIZES[rank % 2] },
    ]);
    attempts.push(attempt);
    return attempt;
  }

  const isPlaced = ({ answer }) => answer?.status === 201;

  return {
    shared,
    next,

    /**
     * Each lane orders until one of its orders is refused or unanswered, and those are returned.
     * `fault` strikes as soon as `after` orders are placed, while the other lanes wait for theirs.
     */
    async run({ after = 0, fault = undefined } = {}) {
      const limit = attempts.length + MAX_ORDERS_A_RUN;
      let placed = 0;
      let striking;
      const lane = async () => {
        while (attempts.length < limit) {
          const attempt = next();
          attempt.answer = await send(shop, attempt).catch(() => undefined);
          if (!isPlaced(attempt)) return attempt;
          placed += 1;
          if (placed === after) striking = fault();
        }
        throw new Error(`Nothing stopped a stream of ${MAX_ORDERS_A_RUN} orders.`);
      };
      const failed = await Promise.all(Array.from({ length: LANES }, lane));
      await striking;
      expect(placed, JSON.stringify(failed[0].answer)).toBeGreaterThanOrEqual(after);
      return failed;
    },

    /** Sends these again with their keys, as the checkout does. */
    async retry(failed) {
      await Promise.all(
        failed.map(async (attempt) => {
          attempt.answer = await send(shop, attempt);
          expect(attempt.answer.status, attempt.answer.body.message).toBe(201);
        }),
      );
    },

    /** The shop still shows each placed order exactly as it first answered it. */
    async expectKept() {
      for (const { answer } of attempts.filter(isPlaced)) {
        expect(await owner.get(`/api/orders/${answer.body._id}`)).toEqual({
          status: 200,
          // The owner may do more with it than its customer.
          body: { ...answer.body, nextEvents: ['confirm', 'pay', 'cancel'] },
        });
      }
    },

    /**
     * The books hold each placed order once, no other, and the stock that is left. An order that is
     * `inDoubt`, since a fault may have come just after its commit, is there whole or not at all.
     */
    async expectBooks(orders, { inDoubt = [] } = {}) {
      const committed = inDoubt.filter(({ key }) => orders.some(({ note }) => note === key));
      const expected = [...attempts.filter(isPlaced), ...committed];
      const asked = ({ body }) => body.orderItems.map(({ product, qty }) => [product, qty]);
      const stored = ({ lines }) => lines.map(({ product_id, qty }) => [product_id, qty]);
      expect(orders).toHaveLength(expected.length);
      expect(new Map(orders.map((order) => [order.note, stored(order)]))).toEqual(
        new Map(expected.map((attempt) => [attempt.key, asked(attempt)])),
      );

      const left = (product, size?) =>
        expected
          .flatMap(({ body }) => body.orderItems)
          .filter((line) => line.product === product && line.size === size)
          .reduce((stock, { qty }) => stock - qty, STOCK);
      expect(await stockOf(owner, shared)).toBe(left(shared));
      expect(await stockOf(owner, sized)).toEqual(SIZES.map((size) => left(sized, size)));
    },
  };
}
