import { EFFECT_ON_DEBT, resolutionsFor, SETTLED_BY, type Resolution } from '#domain/ledger.ts';
import { moneyMessages } from '#domain/messages/admin-money.ts';
import { formatMoney, type Millimes } from '#domain/money.ts';
import type { FlagKind } from '#domain/payment-lines.ts';
import type { Db } from '../db/tables.ts';
import { conflict, invalid, notFound } from '../http/refusals.ts';
import { inBatches } from './batches.ts';
import { referenceKeyOf } from './couriers.ts';
import { append, nextNumber, type Signature } from './ledger.ts';
import type { FlagRow } from './tables.ts';

const { refusals } = moneyMessages;

export type NewFlag = Omit<FlagRow, 'number' | 'at' | 'state' | 'reference_key'>;

export interface Settlement {
  resolution: Resolution;
  /** How much of the gap it settles, without a sign. All of it by default. */
  amount: Millimes | undefined;
  reason: string;
}

export function kindOfGap(gap: Millimes): FlagKind {
  return gap > 0 ? 'short' : 'over';
}

export async function raiseFlags(trx: Db, flags: readonly NewFlag[], at: number): Promise<void> {
  const first = await nextNumber(trx, 'money_flags');
  const rows = flags.map((flag, rank): FlagRow => ({
    ...flag,
    number: first + rank,
    at,
    state: 'open',
    reference_key: referenceKeyOf(flag.reference),
  }));
  await inBatches(rows, (batch) => trx.insertInto('money_flags').values(batch).execute());
}

export function findFlag(db: Db, number: number): Promise<FlagRow | undefined> {
  return db.selectFrom('money_flags').selectAll().where('number', '=', number).executeTakeFirst();
}

/** A flag is open for exactly as long as some of its gap is left. */
export async function shiftGap(trx: Db, flag: FlagRow, change: Millimes): Promise<void> {
  const gap = flag.gap + change;
  const followsGap = gap !== 0 && (flag.kind === 'short' || flag.kind === 'over');
  await trx
    .updateTable('money_flags')
    .set({
      gap,
      state: gap === 0 ? 'settled' : 'open',
      kind: followsGap ? kindOfGap(gap) : flag.kind,
    })
    .where('number', '=', flag.number)
    .execute();
}

export async function settleFlag(
  trx: Db,
  number: number,
  { resolution, amount, reason }: Settlement,
  signature: Signature,
): Promise<number> {
  const flag = await findFlag(trx, number);
  if (flag === undefined) throw notFound(refusals.unknownFlag);
  if (flag.state !== 'open') throw conflict('flag_settled', refusals.flagSettled);
  if (!resolutionsFor(flag.kind, flag.gap).includes(resolution)) {
    throw invalid({ resolution: refusals.wrongResolution });
  }
  const whole = Math.abs(flag.gap);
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
