import type { StockReport } from '#api/schema.d.ts';
import { shelfMessages } from '#domain/messages/shelves.ts';
import type { Db } from '../db/tables.ts';
import { conflict } from '../http/refusals.ts';
import type { Attempt } from '../orders/idempotency.ts';

/** Runs `write`, unless this very request already has: it then gets the same report again. */
export async function recordOnce(
  trx: Db,
  attempt: Attempt | undefined,
  write: () => Promise<StockReport>,
): Promise<StockReport> {
  if (attempt === undefined) return write();
  const { key, bodyDigest } = attempt;
  const earlier = await trx
    .selectFrom('stock_requests')
    .selectAll()
    .where('key', '=', key)
    .executeTakeFirst();
  if (earlier?.body_digest === bodyDigest) return JSON.parse(earlier.report) as StockReport;
  if (earlier) throw conflict('idempotency_key_reused', shelfMessages.faults.keyReused);
  const report = await write();
  await trx
    .insertInto('stock_requests')
    .values({ key, body_digest: bodyDigest, report: JSON.stringify(report) })
    .execute();
  return report;
}
