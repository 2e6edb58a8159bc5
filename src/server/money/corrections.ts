import { EFFECT_ON_DEBT } from '#domain/ledger.ts';
import { moneyMessages } from '#domain/messages/admin-money.ts';
import type { Millimes } from '#domain/money.ts';
import type { Db } from '../db/tables.ts';
import { conflict, invalid, notFound } from '../http/refusals.ts';
import { inBatches } from './batches.ts';
import { findFlag, kindOfGap, raiseFlags, shiftGap } from './flags.ts';
import { append, type NewEntry, type Signature } from './ledger.ts';
import { UNPAID, type EntryRow } from './tables.ts';

const { refusals } = moneyMessages;

export interface Standing extends EntryRow {
  /** Its amount, with its corrections. */
  standing: Millimes;
  isCancelled: boolean;
}

export async function withStanding<Row extends EntryRow>(
  db: Db,
  entries: readonly Row[],
): Promise<(Row & Standing)[]> {
  const standings = new Map(
    entries.map((row) => [row.number, { ...row, standing: row.amount, isCancelled: false }]),
  );
  const corrections = await inBatches([...standings.keys()], (batch) =>
    db
      .selectFrom('ledger')
      .select(['corrects', 'amount', 'cancels'])
      .where('corrects', 'in', batch)
      .$narrowType<{ corrects: number }>()
      .execute(),
  );
  for (const { corrects, amount, cancels } of corrections) {
    const entry = standings.get(corrects);
    if (entry === undefined) continue;
    entry.standing += amount;
    entry.isCancelled ||= cancels === 1;
  }
  return [...standings.values()];
}

/** A wrong correction is mended by correcting the first entry again. */
export function isCorrectable({ corrects, kind, isCancelled }: Standing): boolean {
  return corrects === null && kind !== 'note' && !isCancelled;
}

function correctionOf(entry: EntryRow, amount: Millimes, reason: string): NewEntry {
  const { kind, courier_key, order_number, payment_number, number } = entry;
  return { kind, courier_key, order_number, payment_number, corrects: number, amount, reason };
}

/** Answers the payment that covers the parcel, if one does. */
async function shiftParcel(trx: Db, entry: EntryRow, change: Millimes): Promise<number> {
  const parcel = await trx
    .updateTable('parcels')
    .set((eb) => ({ amount: eb('amount', '+', change) }))
    .where('order_number', '=', entry.order_number)
    .returning('payment_number')
    .executeTakeFirstOrThrow();
  return parcel.payment_number;
}

/** What a correction adds to a courier's debt lands on a parcel or on a flag, and so stays in sight. */
async function placeDebt(trx: Db, entry: EntryRow, change: Millimes, at: number): Promise<void> {
  const settled = entry.flag_number === null ? undefined : await findFlag(trx, entry.flag_number);
  if (settled) return shiftGap(trx, settled, change);

  const payment_number = entry.payment_number ?? (await shiftParcel(trx, entry, change));
  if (payment_number === UNPAID) return;
  const gaps = await trx
    .selectFrom('money_flags')
    .selectAll()
    .where('payment_number', '=', payment_number)
    .where('state', '=', 'open')
    .where('kind', 'in', ['short', 'over'])
    .orderBy('number')
    .execute();
  const { courier_key, order_number } = entry;
  const flag =
    gaps.find((it) => it.order_number === order_number) ??
    gaps.find((it) => it.order_number === null);
  if (flag) return shiftGap(trx, flag, change);
  const place = { courier_key, payment_number, order_number, reference: '' };
  await raiseFlags(trx, [{ ...place, kind: kindOfGap(change), gap: change }], at);
}

/** `amount` is what the entry should have said, without its sign. */
export async function correctEntry(
  trx: Db,
  number: number,
  { amount, reason }: { amount: Millimes; reason: string },
  signature: Signature,
): Promise<number> {
  const found = await trx.selectFrom('ledger').selectAll().where('number', '=', number).execute();
  const [entry] = await withStanding(trx, found);
  if (entry === undefined) throw notFound(refusals.unknownEntry);
  if (!isCorrectable(entry)) throw conflict('entry_not_correctable', refusals.notCorrectable);
  const difference = (entry.amount < 0 ? -amount : amount) - entry.standing;
  if (difference === 0) throw invalid({ amount: refusals.sameAmount });

  const change = difference * EFFECT_ON_DEBT[entry.kind];
  if (change !== 0) await placeDebt(trx, entry, change, signature.at);
  return append(trx, [correctionOf(entry, difference, reason)], signature);
}

/** Takes back every entry of a payment. Its parcels are owed again, and their orders stay paid. */
export async function cancelPayment(
  trx: Db,
  number: number,
  reason: string,
  signature: Signature,
): Promise<number> {
  const rows = await trx
    .selectFrom('ledger')
    .selectAll()
    .where('payment_number', '=', number)
    .execute();
  const originals = rows.filter((row) => row.corrects === null).sort((a, b) => a.number - b.number);
  const entries = await withStanding(trx, originals);
  if (entries.length === 0) throw notFound(refusals.unknownPayment);
  if (entries.some((entry) => entry.isCancelled)) {
    throw conflict('payment_cancelled', refusals.paymentCancelled);
  }

  await inBatches(
    entries.flatMap((entry) => entry.order_number ?? []),
    (batch) =>
      trx
        .updateTable('parcels')
        .set({ payment_number: UNPAID })
        .where('order_number', 'in', batch)
        .where('payment_number', '=', number)
        .execute(),
  );
  await trx
    .updateTable('money_flags')
    .set({ state: 'void', gap: 0 })
    .where('payment_number', '=', number)
    .execute();
  const reversals = entries.map((entry) => ({
    ...correctionOf(entry, -entry.standing, reason),
    cancels: 1,
  }));
  return append(trx, reversals, signature);
}
