import type { Transaction } from 'kysely';
import type { Millimes } from '#domain/money.ts';
import { isMatched, isRefused } from '#domain/payment-lines.ts';
import type { Database } from '../db/tables.ts';
import type { Author } from '../orders/history.ts';
import { applyEvent, requireOrder } from '../orders/move.ts';
import { inBatches } from './batches.ts';
import { openAccount, rememberFees } from './couriers.ts';
import { kindOfGap, raiseFlags, type NewFlag } from './flags.ts';
import { judgePayment, type CourierLines, type Judgement } from './judge.ts';
import { append, nextNumber, type Signature } from './ledger.ts';

export interface Payment extends CourierLines {
  /** What the shop really got, whatever the lines add up to. */
  received: Millimes;
  note?: string | undefined;
}

interface Charge {
  kind: 'fee' | 'return_fee' | 'withheld';
  amount: Millimes;
  order_number: number;
}

/** The owner often learns of a delivery from the payment itself. */
async function finishOrders(
  trx: Transaction<Database>,
  { lines }: Judgement,
  { by, at }: Signature<Author>,
): Promise<void> {
  for (const { verdict, order } of lines) {
    if (!order || !isMatched(verdict)) continue;
    if (order.status !== 'shipped' && order.status !== 'paid') continue;
    const stored = await requireOrder(trx, order.id);
    const paid =
      stored.status === 'paid'
        ? stored
        : await applyEvent(trx, stored, { event: { type: 'pay' }, by, at });
    await applyEvent(trx, paid, { event: { type: 'deliver' }, by, at });
  }
}

/** A fee for each parcel that is paid for, even of zero: it is what ties the parcel to the payment. */
function chargesOf({ lines }: Judgement): Charge[] {
  return lines.flatMap(({ verdict, parcel, fee, withheld }): Charge[] => {
    if (!parcel || !isMatched(verdict)) return [];
    const { stage, order_number } = parcel;
    const charge: Charge = {
      kind: isRefused(stage) ? 'return_fee' : 'fee',
      amount: fee,
      order_number,
    };
    return withheld === 0
      ? [charge]
      : [charge, { kind: 'withheld', amount: withheld, order_number }];
  });
}

function flagsOf(
  { lines, expected }: Judgement,
  received: Millimes,
): Omit<NewFlag, 'courier_key' | 'payment_number'>[] {
  const onLines = lines.flatMap(({ verdict, gap, order, reference }) =>
    verdict === 'ok' ? [] : { kind: verdict, gap, order_number: order?.number ?? null, reference },
  );
  const gap = expected - received;
  const onTotal = { kind: kindOfGap(gap), gap, order_number: null, reference: '' };
  return gap === 0 ? onLines : [...onLines, onTotal];
}

/** Books a courier's payment, flags all that does not add up, and answers the payment's number. */
export async function recordPayment(
  trx: Transaction<Database>,
  payment: Payment,
  signature: Signature<Author>,
): Promise<number> {
  const { received, note = '' } = payment;
  const judgement = await judgePayment(trx, payment);
  await finishOrders(trx, judgement, signature);

  const courier_key = await openAccount(trx, payment.courier);
  const payment_number = await nextNumber(trx, 'ledger');
  const place = { courier_key, payment_number };
  const charges = chargesOf(judgement);
  const entries = [{ kind: 'received', amount: received, reason: note } as const, ...charges];
  await append(
    trx,
    entries.map((entry) => ({ ...entry, ...place })),
    signature,
  );
  await inBatches(
    charges.map((charge) => charge.order_number),
    (batch) =>
      trx
        .updateTable('parcels')
        .set({ payment_number })
        .where('order_number', 'in', batch)
        .execute(),
  );
  const flags = flagsOf(judgement, received).map((flag) => ({ ...flag, ...place }));
  await raiseFlags(trx, flags, signature.at);

  const amountsOf = (kind: Charge['kind']): Millimes[] =>
    charges.flatMap((charge) => (charge.kind === kind ? charge.amount : []));
  await rememberFees(trx, courier_key, {
    fee: amountsOf('fee'),
    returnFee: amountsOf('return_fee'),
  });
  return payment_number;
}
