import { moneyMessages } from '#domain/messages/admin-money.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { attemptOf, once } from '#server/platform/idempotency.ts';

/** Books a request once, however often it is sent. It answers the number of its first entry. */
export function bookOnce(
  trx: Db,
  request: { key: string | undefined; content: object },
  write: () => Promise<number>,
): Promise<number> {
  const attempt = attemptOf('money', request.key, request.content);
  return once(trx, attempt, moneyMessages.refusals.keyReused, write);
}
