import { moneyMessages } from '#domain/messages/admin-money.ts';
import type { Db } from '../db/tables.ts';
import { conflict } from '../http/refusals.ts';
import type { Attempt } from '../orders/idempotency.ts';

/** Runs `write`, unless this very request already has. Answers the number of its first entry. */
export async function once(
  trx: Db,
  attempt: Attempt | undefined,
  write: () => Promise<number>,
): Promise<number> {
  if (attempt === undefined) return write();
  const { key, bodyDigest } = attempt;
  const earlier = await trx
    .selectFrom('money_requests')
    .selectAll()
    .where('key', '=', key)
    .executeTakeFirst();
  if (earlier?.body_digest === bodyDigest) return earlier.entry_number;
  if (earlier) {
    throw conflict(
      'idempotency_key_reused',
      moneyMessages.refusals.keyReused(earlier.entry_number),
    );
  }
  const entry_number = await write();
  await trx
    .insertInto('money_requests')
    .values({ key, body_digest: bodyDigest, entry_number })
    .execute();
  return entry_number;
}
