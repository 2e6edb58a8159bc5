import { guestMessages } from '#domain/messages/guest.ts';
import { orderMessages } from '#domain/messages/orders.ts';
import type { Failure } from '#domain/shared/failure.ts';
import { findOrder, type StoredOrder } from '#server/orders/queries.ts';
import { prepared, type Slots } from './db/prepared.ts';
import type { Db } from './db/tables.ts';
import { conflict } from './http/refusals.ts';
import { digestOf } from './ids.ts';

const GUEST_PREFIX = 'guest:';
/** A shorter key may be a counter, which two shoppers can share by chance. */
const SECRET_KEY_LENGTH = 32;

/** What tells a request that is sent again from a new one. It is stored with the order it placed. */
export interface Attempt {
  key: string;
  bodyDigest: string;
  /** The key as it would be stored had its sender been a guest, or, for a guest, signed in. */
  twinKey?: string;
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function attemptOf(key: string | undefined, body: object): Attempt | undefined {
  if (key === undefined) return undefined;
  return { key, bodyDigest: digestOf(JSON.stringify(body, withSortedKeys)) };
}

/** The attempt of a shopper in the shop itself, who may sign in or out between two tries. */
export function checkoutAttemptOf(
  key: string | undefined,
  body: object,
  isGuest: boolean,
): Attempt | undefined {
  const attempt = attemptOf(key, body);
  if (attempt === undefined) return undefined;
  const guestKey = GUEST_PREFIX + attempt.key;
  const [own, other] = isGuest ? [guestKey, attempt.key] : [attempt.key, guestKey];
  const isSecret = attempt.key.length >= SECRET_KEY_LENGTH;
  return { ...attempt, key: own, twinKey: isSecret ? other : undefined };
}

const selectOfUser = prepared((db, { userId, key }: Slots<{ userId: string; key: string }>) =>
  db
    .selectFrom('orders')
    .select('id')
    .where('user_id', '=', userId)
    .where('idempotency_key', '=', key),
);

const selectByKey = prepared((db, { key }: Slots<{ key: string }>) =>
  db.selectFrom('orders').select(['id', 'user_id']).where('idempotency_key', '=', key),
);

async function findByKey(
  db: Db,
  userId: string | null,
  key: string,
): Promise<StoredOrder | undefined> {
  const placed =
    userId === null
      ? (await selectByKey(db, { key })).find(({ user_id }) => user_id === null)
      : (await selectOfUser(db, { userId, key }))[0];
  return placed && findOrder(db, { id: placed.id });
}

export function findGuestOrder(db: Db, key: string): Promise<StoredOrder | undefined> {
  return findByKey(db, null, GUEST_PREFIX + key);
}

/** Nothing proves that the sender placed that order, so the refusal says nothing of it. */
function keyTaken(): Failure {
  return conflict('idempotency_key_reused', guestMessages.keyTaken);
}

/** A customer gets back the order that they placed as a guest. A guest gets no account's order. */
async function findTwin(
  db: Db,
  userId: string | null,
  { twinKey, bodyDigest }: Attempt,
): Promise<StoredOrder | undefined> {
  const [twin] = twinKey === undefined ? [] : await selectByKey(db, { key: twinKey });
  if (twin === undefined) return undefined;
  const isGuests = userId !== null && twin.user_id === null;
  const order = isGuests ? await findOrder(db, { id: twin.id }) : undefined;
  if (order?.body_digest !== bodyDigest) throw keyTaken();
  return order;
}

/**
 * The order that this very request has already placed. A key sent with another body is refused.
 * `userId` is null for an order without an account.
 */
export async function findReplayed(
  db: Db,
  userId: string | null,
  attempt: Attempt,
): Promise<StoredOrder | undefined> {
  const order = await findByKey(db, userId, attempt.key);
  if (order === undefined) return findTwin(db, userId, attempt);
  if (order.body_digest === attempt.bodyDigest) return order;
  if (userId === null && attempt.key.startsWith(GUEST_PREFIX)) throw keyTaken();
  throw conflict('idempotency_key_reused', orderMessages.keyReused(order.number), {
    body: { orderId: order.id },
  });
}
