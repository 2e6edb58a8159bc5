// A line that paid for no parcel waits on its flag, and is judged again once its parcel is known.
import {
  isMatched,
  judgeLine,
  statedNetOf,
  STRAY_KINDS,
  UNPAID,
  type PaymentLine,
} from '#domain/books/payment-lines.ts';
import { moneyMessages } from '#domain/messages/admin-money.ts';
import type { OrderRow } from '#server/orders/tables.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { chargesFor, coverParcels } from './charges.ts';
import { usualFees } from './couriers.ts';
import { changeFlag, kindOfGap, leftWith, placeGap } from './flags.ts';
import { findOrder, readKnown } from './judge.ts';
import { append, type Signature } from './ledger.ts';
import { entriesOfPayment, isLaterTransfer, reversalOf, sumOf } from './standing.ts';
import type { FlagRow, ParcelRow } from './tables.ts';

const lineOf = ({ line }: FlagRow): PaymentLine => JSON.parse(line ?? '{}') as PaymentLine;

export function findParcel(db: Db, orderNumber: number): Promise<ParcelRow | undefined> {
  return db
    .selectFrom('parcels')
    .selectAll()
    .where('order_number', '=', orderNumber)
    .executeTakeFirst();
}

/** The unpaid parcel of the flag's courier that its line names today. */
export async function parcelNamedBy(db: Db, flag: FlagRow): Promise<ParcelRow | undefined> {
  const { orderNumber, trackingNumber } = lineOf(flag);
  // A lone number that named no order may be a tracking number that had yet to be entered.
  const named = {
    orderNumber: trackingNumber ? orderNumber : undefined,
    trackingNumber: flag.reference,
  };
  const tracked = findOrder(await readKnown(db, [named]), flag.courier_key, named);
  for (const number of [flag.order_number, tracked?.number]) {
    const parcel = number ? await findParcel(db, number) : undefined;
    if (parcel?.courier_key === flag.courier_key && parcel.payment_number === UNPAID) return parcel;
  }
  return undefined;
}

/**
 * Books a flag's line against a parcel, in its own payment, and answers the first new entry. What
 * was booked to explain the line is taken back, or it would count twice. Nothing is booked for a line
 * that collects nothing while its parcel is on the road.
 */
export async function tieLine(
  trx: Db,
  flag: FlagRow,
  parcel: ParcelRow,
  signature: Signature,
  reason = '',
): Promise<number | undefined> {
  const { courier_key, payment_number } = flag;
  const line = lineOf(flag);
  const figures = judgeLine(line, parcel, await usualFees(trx, courier_key));
  if (!isMatched(figures.verdict)) return undefined;

  const settlements = await entriesOfPayment(trx, payment_number, flag.number);
  const gap = figures.gap - sumOf(settlements.filter(isLaterTransfer));
  const { order_number } = parcel;
  await changeFlag(trx, flag, { ...leftWith(gap), kind: kindOfGap(gap), order_number, line: null });
  // A line that gave no amount counted for less than it now does.
  const growth = figures.net - statedNetOf(line);
  const place = { courier_key, payment_number };
  if (growth !== 0) await placeGap(trx, { ...place, order_number: null }, growth, signature.at);

  const charges = chargesFor(parcel, figures);
  await coverParcels(trx, charges, payment_number);
  const why = moneyMessages.details(moneyMessages.flags.tiedTo(order_number), reason);
  const reversals = settlements.flatMap((it) => (isLaterTransfer(it) ? [] : reversalOf(it, why)));
  const entries = charges.map((charge) => ({ ...charge, ...place, reason: why }));
  return append(trx, [...entries, ...reversals], signature);
}

/** A settled line is left alone if its money went back, or if the order is a later one with its number. */
async function isWaiting(db: Db, flag: FlagRow, order: OrderRow): Promise<boolean> {
  if (flag.state === 'open') return true;
  const settlements = await entriesOfPayment(db, flag.payment_number, flag.number);
  return order.created_at <= flag.at && sumOf(settlements.filter(isLaterTransfer)) === 0;
}

/**
 * To call when a parcel is shipped, refused or filed anew. Answers the payment that turns out to have
 * paid for it, if one does.
 */
export async function claimStray(
  trx: Db,
  order: OrderRow,
  signature: Signature,
): Promise<number | undefined> {
  const parcel = await findParcel(trx, order.number);
  if (parcel?.payment_number !== UNPAID) return undefined;
  const strays = trx
    .selectFrom('money_flags')
    .selectAll()
    .where('courier_key', '=', parcel.courier_key)
    .where('kind', 'in', STRAY_KINDS)
    .where('state', '<>', 'void');
  const flags = [
    ...(await strays.where('order_number', '=', order.number).execute()),
    ...(parcel.tracking_key === ''
      ? []
      : await strays.where('reference_key', '=', parcel.tracking_key).execute()),
  ];
  for (const flag of flags) {
    const isItsLine = (await parcelNamedBy(trx, flag))?.order_number === order.number;
    if (!isItsLine || !(await isWaiting(trx, flag, order))) continue;
    if (await tieLine(trx, flag, parcel, signature)) return flag.payment_number;
    await changeFlag(trx, flag, { kind: 'not_collected', order_number: order.number });
  }
  return undefined;
}
