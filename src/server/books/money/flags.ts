import { referenceKeyOf, type FlagKind } from '#domain/books/payment-lines.ts';
import type { Millimes } from '#domain/shared/money.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { inBatches } from './batches.ts';
import { nextNumber } from './ledger.ts';
import type { FlagRow } from './tables.ts';

export type NewFlag = Omit<FlagRow, 'number' | 'at' | 'state' | 'reference_key' | 'version'>;
export type FlagPlace = Pick<FlagRow, 'courier_key' | 'payment_number' | 'order_number'>;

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
    version: 1,
    reference_key: referenceKeyOf(flag.reference),
  }));
  await inBatches(rows, (batch) => trx.insertInto('money_flags').values(batch).execute());
}

export function findFlag(db: Db, number: number): Promise<FlagRow | undefined> {
  return db.selectFrom('money_flags').selectAll().where('number', '=', number).executeTakeFirst();
}

export async function changeFlag(trx: Db, flag: FlagRow, changes: Partial<FlagRow>): Promise<void> {
  await trx
    .updateTable('money_flags')
    .set({ ...changes, version: flag.version + 1 })
    .where('number', '=', flag.number)
    .execute();
}

/** A flag is open for exactly as long as some of its gap is left. */
export function leftWith(gap: Millimes): Pick<FlagRow, 'gap' | 'state'> {
  return { gap, state: gap === 0 ? 'settled' : 'open' };
}

export function shiftGap(trx: Db, flag: FlagRow, change: Millimes): Promise<void> {
  const gap = flag.gap + change;
  const followsGap = gap !== 0 && (flag.kind === 'short' || flag.kind === 'over');
  return changeFlag(trx, flag, { ...leftWith(gap), kind: followsGap ? kindOfGap(gap) : flag.kind });
}

/** Adds to a payment's gap on that order, or else to the one on its total, or else raises one. */
export async function placeGap(
  trx: Db,
  place: FlagPlace,
  change: Millimes,
  at: number,
): Promise<void> {
  const gaps = await trx
    .selectFrom('money_flags')
    .selectAll()
    .where('payment_number', '=', place.payment_number)
    .where('state', '=', 'open')
    .where('kind', 'in', ['short', 'over'])
    .orderBy('number')
    .execute();
  const flag =
    gaps.find((it) => it.order_number === place.order_number) ??
    gaps.find((it) => it.order_number === null);
  if (flag) return shiftGap(trx, flag, change);
  const raised = { ...place, reference: '', line: null, kind: kindOfGap(change), gap: change };
  await raiseFlags(trx, [raised], at);
}
