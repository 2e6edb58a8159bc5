// What stands of an entry once its corrections are counted.
import type { Millimes } from '#domain/shared/money.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { inBatches } from './batches.ts';
import type { NewEntry } from './ledger.ts';
import type { EntryRow } from './tables.ts';

export interface Standing extends EntryRow {
  /** Its amount, with its corrections. */
  standing: Millimes;
  isCancelled: boolean;
  /** The last entry that bears on it. A payment's first entry stands for all of the payment's. */
  version: number;
}

export async function withStanding<Row extends EntryRow>(
  db: Db,
  entries: readonly Row[],
): Promise<(Row & Standing)[]> {
  const standings = new Map(
    entries.map((row) => [
      row.number,
      { ...row, standing: row.amount, isCancelled: false, version: row.number },
    ]),
  );
  const corrections = await inBatches([...standings.keys()], (batch) =>
    db
      .selectFrom('ledger')
      .select(['number', 'corrects', 'amount', 'cancels'])
      .where('corrects', 'in', batch)
      .$narrowType<{ corrects: number }>()
      .execute(),
  );
  for (const { number, corrects, amount, cancels } of corrections) {
    const entry = standings.get(corrects);
    if (entry === undefined) continue;
    entry.standing += amount;
    entry.isCancelled ||= cancels === 1;
    entry.version = Math.max(entry.version, number);
  }
  const payments = entries.flatMap((it) => (it.payment_number === it.number ? it.number : []));
  const lasts = await inBatches(payments, (batch) =>
    db
      .selectFrom('ledger')
      .select(({ fn }) => ['payment_number', fn.max('number').as('last')])
      .where('payment_number', 'in', batch)
      .groupBy('payment_number')
      .$narrowType<{ payment_number: number }>()
      .execute(),
  );
  for (const { payment_number, last } of lasts) {
    const entry = standings.get(payment_number);
    if (entry) entry.version = last;
  }
  return [...standings.values()];
}

/** The entries of a payment that still stand, oldest first, without their corrections. */
export async function entriesOfPayment(
  db: Db,
  payment: number,
  flag?: number,
): Promise<Standing[]> {
  let rows = db.selectFrom('ledger').selectAll().where('payment_number', '=', payment);
  if (flag !== undefined) rows = rows.where('flag_number', '=', flag);
  const originals = (await rows.execute()).filter((row) => row.corrects === null);
  const entries = await withStanding(db, originals);
  return entries.filter((it) => !it.isCancelled).sort((a, b) => a.number - b.number);
}

/** Whether it is money that changed hands after its payment, which no later decision takes back. */
export function isLaterTransfer({ kind, flag_number }: EntryRow): boolean {
  return kind === 'received' && flag_number !== null;
}

export const sumOf = (entries: readonly Standing[]): Millimes =>
  entries.reduce((sum, { standing }) => sum + standing, 0);

/** A wrong correction is mended by correcting the first entry again. */
export function isCorrectable({ corrects, kind, isCancelled }: Standing): boolean {
  return corrects === null && kind !== 'note' && !isCancelled;
}

export function correctionOf(entry: EntryRow, amount: Millimes, reason: string): NewEntry {
  const { kind, courier_key, order_number, payment_number, number } = entry;
  return { kind, courier_key, order_number, payment_number, corrects: number, amount, reason };
}

export function reversalOf(entry: Standing, reason: string): NewEntry {
  return { ...correctionOf(entry, -entry.standing, reason), cancels: 1 };
}
