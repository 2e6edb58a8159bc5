import type { Transaction } from 'kysely';
import {
  EFFECT_ON_DEBT,
  resolutionsFor,
  SETTLED_BY,
  type Resolution,
} from '#domain/books/ledger.ts';
import { isStray, UNPAID } from '#domain/books/payment-lines.ts';
import { moneyMessages } from '#domain/messages/admin-money.ts';
import { formatMoney, type Millimes } from '#domain/shared/money.ts';
import type { Typed } from '#domain/shared/typed-numbers.ts';
import type { Author } from '#server/orders/history.ts';
import type { Database } from '#server/platform/db/tables.ts';
import { conflict, invalid, notFound } from '#server/platform/http/refusals.ts';
import { refuseIfOutdated } from '#server/platform/http/versions.ts';
import { findFlag, shiftGap } from './flags.ts';
import { append, type Signature } from './ledger.ts';
import type { OrderWrites } from './order-writes.ts';
import { findParcel, parcelNamedBy, tieLine } from './strays.ts';
import type { FlagRow } from './tables.ts';

const { refusals } = moneyMessages;

export interface Settlement {
  resolution: Resolution;
  /** How much of the gap it settles, without a sign. All of it by default. */
  amount: Millimes | undefined;
  /** Whose parcel a `tied` line pays for. By default, the one that the line names today. */
  orderNumber: number | undefined;
  reason: string;
  version: Typed | undefined;
}

async function tieToOrder(
  trx: Transaction<Database>,
  flag: FlagRow,
  { orderNumber, reason }: Settlement,
  signature: Signature<Author>,
  orders: OrderWrites,
): Promise<number> {
  const parcel = await (orderNumber ? findParcel(trx, orderNumber) : parcelNamedBy(trx, flag));
  if (parcel?.courier_key !== flag.courier_key) {
    throw invalid({ orderNumber: orderNumber ? refusals.notItsParcel : refusals.orderRequired });
  }
  if (parcel.payment_number !== UNPAID) {
    throw invalid({ orderNumber: refusals.parcelPaid(parcel.payment_number) });
  }
  const entry = await tieLine(trx, flag, parcel, signature, reason);
  if (entry === undefined) throw invalid({ orderNumber: refusals.refusalNotNoted });
  await orders.finish(trx, parcel.order_number, signature, flag.payment_number);
  return entry;
}

export async function settleFlag(
  trx: Transaction<Database>,
  number: number,
  settlement: Settlement,
  signature: Signature<Author>,
  orders: OrderWrites,
): Promise<number> {
  const { resolution, amount, reason, version } = settlement;
  const flag = await findFlag(trx, number);
  if (flag === undefined) throw notFound(refusals.unknownFlag);
  if (flag.state !== 'open') throw conflict('flag_settled', refusals.flagSettled);
  const whole = Math.abs(flag.gap);
  refuseIfOutdated(version, flag.version, refusals.flagChanged(formatMoney(whole)));
  if (!resolutionsFor(flag.kind, flag.gap).includes(resolution)) {
    throw invalid({ resolution: refusals.wrongResolution });
  }
  if (resolution === 'tied') return tieToOrder(trx, flag, settlement, signature, orders);

  const parcel = resolution === 'kept' && isStray(flag.kind) && (await parcelNamedBy(trx, flag));
  if (parcel) throw invalid({ resolution: refusals.paysForParcel(parcel.order_number) });
  const part = amount ?? whole;
  if (part > whole || (part === 0 && whole > 0)) {
    throw invalid({ amount: refusals.beyondGap(formatMoney(whole)) });
  }
  const change = flag.gap > 0 ? -part : part;
  await shiftGap(trx, flag, change);
  const kind = SETTLED_BY[resolution];
  const { courier_key, order_number, payment_number } = flag;
  const place = { courier_key, order_number, payment_number, flag_number: number };
  const entry = { ...place, kind, amount: change * EFFECT_ON_DEBT[kind], reason };
  return append(trx, [entry], signature);
}
