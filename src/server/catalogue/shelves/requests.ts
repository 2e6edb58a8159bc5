import type { StockReport } from '#api/schema.d.ts';
import { shelfMessages } from '#domain/messages/shelves.ts';
import type { RequestLog } from '#server/platform/once.ts';

export const stockRequests: RequestLog<StockReport> = {
  async find(trx, key) {
    const row = await trx
      .selectFrom('stock_requests')
      .selectAll()
      .where('key', '=', key)
      .executeTakeFirst();
    return row && { bodyDigest: row.body_digest, answer: JSON.parse(row.report) as StockReport };
  },
  add: (trx, { key, bodyDigest }, report) =>
    trx
      .insertInto('stock_requests')
      .values({ key, body_digest: bodyDigest, report: JSON.stringify(report) })
      .execute(),
  keyReused: () => shelfMessages.faults.keyReused,
};
