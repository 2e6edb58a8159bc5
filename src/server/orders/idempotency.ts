import { orderMessages } from '#domain/messages/orders.ts';
import { prepared, type Slots } from '../db/prepared.ts';
import type { Db } from '../db/tables.ts';
import { conflict } from '../http/refusals.ts';
import { digestOf } from '../ids.ts';
import { findOrder, type StoredOrder } from './queries.ts';

/** What tells a request that is sent again from a new one. It is stored with the order it placed. */
export interface Attempt {
  key: string;
  bodyDigest: string;
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function attemptOf(key: string | undefined, body: object): Attempt | undefined {
  if (key === undefined) return undefined;
  return { key, bodyDigest: digestOf(JSON.stringify(body, withSortedKeys)) };
}

const selectByKey = prepared((db, { userId, key }: Slots<{ userId: string; key: string }>) =>
  db
    .selectFrom('orders')
    .select('id')
    .where('user_id', '=', userId)
    .where('idempotency_key', '=', key),
);

/** The order that this very request has already placed. A key sent with another body is refused. */
export async function findReplayed(
  db: Db,
  userId: string,
  { key, bodyDigest }: Attempt,
): Promise<StoredOrder | undefined> {
  const [placed] = await selectByKey(db, { userId, key });
  const order = placed && (await findOrder(db, placed));
  if (order === undefined || order.body_digest === bodyDigest) return order;
  throw conflict('idempotency_key_reused', orderMessages.keyReused(order.number), {
    body: { orderId: order.id },
  });
}
