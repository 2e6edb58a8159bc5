import {
  namesAParcel,
  referenceKeyOf,
  statedNetOf,
  type PaymentLine,
} from '#domain/books/payment-lines.ts';
import { statementMessages as messages } from '#domain/messages/statements.ts';
import { fold } from '#domain/shared/text.ts';
import { inBatches } from '../money/batches.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { digestOf } from '#server/platform/ids.ts';
import type { Entry, Payable } from './entries.ts';

/** Made of what the line means, so that it survives another format, order or spelling. */
function fingerprintOf(courier: string, line: PaymentLine): string {
  const tracking = referenceKeyOf(line.trackingNumber ?? '');
  return digestOf(JSON.stringify([fold(courier), line.orderNumber, tracking, statedNetOf(line)]));
}

export const isPayable = (entry: Entry): entry is Payable => 'line' in entry;

/** The payments that hold each of these lines. One that was cancelled holds none. */
async function paymentsHolding(db: Db, fingerprints: string[]): Promise<Map<string, number[]>> {
  const rows = await inBatches([...new Set(fingerprints)], (batch) =>
    db
      .selectFrom('statement_lines')
      .selectAll()
      .where('fingerprint', 'in', batch)
      .where((where) =>
        where.not(
          where.exists(
            where
              .selectFrom('ledger')
              .select('number')
              .whereRef('ledger.corrects', '=', 'statement_lines.payment_number')
              .where('cancels', '=', 1),
          ),
        ),
      )
      .orderBy('payment_number')
      .execute(),
  );
  const payments = new Map<string, number[]>();
  for (const { fingerprint, payment_number } of rows) {
    payments.set(fingerprint, [...(payments.get(fingerprint) ?? []), payment_number]);
  }
  return payments;
}

/**
 * Leaves out the lines that an earlier row or statement already gave. A charge that names no parcel,
 * such as a stamp, may recur: it is only seen before in a payment that has one of this file's parcels.
 */
export async function withoutRepeats(
  db: Db,
  courier: string,
  entries: readonly Entry[],
): Promise<Entry[]> {
  const lines = entries.filter(isPayable).map(({ line }) => line);
  const payments = await paymentsHolding(
    db,
    lines.map((line) => fingerprintOf(courier, line)),
  );
  const holding = (line: PaymentLine): number[] => payments.get(fingerprintOf(courier, line)) ?? [];
  const parcels = lines.filter(namesAParcel);
  const related = new Set((parcels.length > 0 ? parcels : lines).flatMap(holding));
  const firstRows = new Map<string, number>();

  function causeOf({ line, row }: Payable): string | undefined {
    const payment = holding(line).find((number) => related.has(number));
    if (payment !== undefined) return messages.causes.seenBefore(payment);
    if (!namesAParcel(line)) return undefined;
    const fingerprint = fingerprintOf(courier, line);
    const firstRow = firstRows.get(fingerprint);
    if (firstRow !== undefined) return messages.causes.seenAbove(firstRow);
    firstRows.set(fingerprint, row);
    return undefined;
  }

  return entries.map((entry) => {
    const cause = isPayable(entry) ? causeOf(entry) : undefined;
    const { row, label, date } = entry;
    return cause === undefined ? entry : { row, label, date, outcome: 'seen', causes: [cause] };
  });
}

export async function markSeen(
  trx: Db,
  courier: string,
  lines: readonly PaymentLine[],
  payment: number,
): Promise<void> {
  const fingerprints = new Set(lines.map((line) => fingerprintOf(courier, line)));
  await inBatches([...fingerprints], (batch) =>
    trx
      .insertInto('statement_lines')
      .values(batch.map((fingerprint) => ({ fingerprint, payment_number: payment })))
      .execute(),
  );
}
