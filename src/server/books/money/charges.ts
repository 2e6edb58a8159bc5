import { isRefused, type LineFigures } from '#domain/books/payment-lines.ts';
import type { Millimes } from '#domain/shared/money.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { inBatches } from './batches.ts';
import type { ParcelRow } from './tables.ts';

export interface Charge {
  kind: 'fee' | 'return_fee' | 'withheld';
  amount: Millimes;
  order_number: number;
}

/** A fee for each parcel that is paid for, even of zero: it is what ties the parcel to the payment. */
export function chargesFor(
  { stage, order_number }: ParcelRow,
  { fee, withheld }: LineFigures,
): Charge[] {
  const charge: Charge = {
    kind: isRefused(stage) ? 'return_fee' : 'fee',
    amount: fee,
    order_number,
  };
  return withheld === 0 ? [charge] : [charge, { kind: 'withheld', amount: withheld, order_number }];
}

export async function coverParcels(
  trx: Db,
  charges: readonly Charge[],
  payment_number: number,
): Promise<void> {
  await inBatches(
    charges.map((charge) => charge.order_number),
    (batch) =>
      trx
        .updateTable('parcels')
        .set({ payment_number })
        .where('order_number', 'in', batch)
        .execute(),
  );
}
