import { moneyMessages } from '#domain/messages/admin-money.ts';
import type { RequestLog } from '#server/platform/once.ts';

/** A request's answer is the number of its first entry. */
export const moneyRequests: RequestLog<number> = {
  find: (trx, key) =>
    trx
      .selectFrom('money_requests')
      .select(['body_digest as bodyDigest', 'entry_number as answer'])
      .where('key', '=', key)
      .executeTakeFirst(),
  add: (trx, { key, bodyDigest }, entry) =>
    trx
      .insertInto('money_requests')
      .values({ key, body_digest: bodyDigest, entry_number: entry })
      .execute(),
  keyReused: moneyMessages.refusals.keyReused,
};
