// What a shop must survive on any database: its process ending in the middle of a stream of orders.
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { LANES, openOrderStream } from './order-stream.ts';
import { booksOf } from './races-books.ts';
import { startShop } from './shop-process.ts';

/** A kill on the very answer finds the shop between two orders: the `lag`, in ms, puts it inside one. */
const KILL_POINTS = fc.sample(
  fc.noBias(
    fc.record({ after: fc.integer({ min: 1, max: 8 }), lag: fc.integer({ min: 2, max: 40 }) }),
  ),
  { seed: 9, numRuns: 20 },
);

/** It only catches a hang, so it leaves a busy machine the time to start a shop 20 times. */
const TWENTY_STARTS = { timeout: 10 * 60_000 };

/** Waits until the shop has the head of the request, and answers the way to send it the rest. */
async function begin(shop, attempt) {
  const pending = request(`${shop.url}/api/orders`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${attempt.buyer.userInfo.token}`,
      'content-type': 'application/json',
      'idempotency-key': attempt.key,
      expect: '100-continue',
    },
  });
  const responded = once(pending, 'response');
  await once(pending, 'continue');
  return async () => {
    pending.end(JSON.stringify(attempt.body));
    const [response] = await responded;
    attempt.answer = { status: response.statusCode, body: await json(response) };
    return response.statusCode;
  };
}

async function open() {
  const shop = await startShop();
  onTestFinished(() => shop.dispose());
  const books = booksOf(shop);
  return { shop, books, stream: await openOrderStream(shop, await books.enrol(LANES)) };
}

/** They run on the database of the run: the embedded one, or PostgreSQL. */
export function testCrashes() {
  test('kill -9, 20 times over, keeps every answered order whole', TWENTY_STARTS, async () => {
    const { shop, books, stream } = await open();

    for (const { after, lag } of KILL_POINTS) {
      const cut = await stream.run({ after, fault: () => setTimeout(lag).then(() => shop.kill()) });
      expect(cut.filter(({ answer }) => answer !== undefined)).toEqual([]);
      await shop.restart();

      await stream.expectBooks(await books.audit(), { inDoubt: cut });
      await stream.retry(cut);
    }
    await stream.expectBooks(await books.audit());
    await stream.expectKept();
  });

  test('SIGTERM finishes the orders in flight, and takes none that it does not answer', async () => {
    const { shop, books, stream } = await open();
    const slowBuyers = await Promise.all([1, 2, 3].map(() => begin(shop, stream.next())));

    let stopped;
    // The stream ends only once the shop turns connections away: the slow buyers finish after that.
    const turnedAway = await stream.run({ after: 10, fault: () => void (stopped = shop.stop()) });
    expect(turnedAway.filter(({ answer }) => answer !== undefined)).toEqual([]);
    expect(await Promise.all(slowBuyers.map((finish) => finish()))).toEqual([201, 201, 201]);
    expect(await stopped).toMatchObject({ code: 0 });

    await shop.restart();
    await stream.expectBooks(await books.audit());
    await stream.expectKept();
  });
}
