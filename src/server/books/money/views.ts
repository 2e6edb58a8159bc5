import { sql } from 'kysely';
import type { CourierPayment, LedgerEntry, MoneyFlag, MoneyParcel } from '#api/schema.d.ts';
import { resolutionsFor } from '#domain/books/ledger.ts';
import { parcelVersion, UNPAID, type ParcelStage } from '#domain/books/payment-lines.ts';
import { toDinars } from '#domain/shared/money.ts';
import { recipientOf } from '#server/orders/rows.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { Page, sliceOf, type Paging } from '#server/platform/http/answers.ts';
import { readEntries, type NamedEntry } from './journal.ts';
import { isCorrectable, type Standing } from './standing.ts';

const COUNT = sql<number>`count(*)`.as('total');

const instant = (at: number): string => new Date(at).toISOString();

function orderView(number: number | null, id: string | null): Pick<LedgerEntry, 'order'> {
  return number === null || id === null ? {} : { order: { _id: id, number } };
}

export function entryView(entry: NamedEntry & Standing): LedgerEntry {
  return {
    number: entry.number,
    at: instant(entry.at),
    kind: entry.kind,
    amount: toDinars(entry.amount),
    standing: toDinars(entry.standing),
    courier: entry.courier ?? '',
    ...orderView(entry.order_number, entry.order_id),
    ...(entry.payment_number !== null && { payment: entry.payment_number }),
    ...(entry.flag_number !== null && { settles: entry.flag_number }),
    ...(entry.corrects !== null && { corrects: entry.corrects }),
    reason: entry.reason,
    by: entry.by_name,
    isCancelled: entry.isCancelled,
    isCorrectable: isCorrectable(entry),
    version: entry.version,
  };
}

export async function readEntryView(db: Db, number: number): Promise<LedgerEntry> {
  const [entry] = await readEntries(db, [number]);
  if (entry === undefined) throw new Error(`The ledger has no entry ${number}.`);
  return entryView(entry);
}

export async function paymentView(db: Db, number: number): Promise<CourierPayment> {
  const { courier, amount } = await readEntryView(db, number);
  const parcels = await db
    .selectFrom('ledger')
    .select(COUNT)
    .where('payment_number', '=', number)
    .where(
      sql<boolean>`kind not in ('received', 'withheld') and coalesce(flag_number, corrects) is null`,
    )
    .executeTakeFirstOrThrow();
  const flags = await db
    .selectFrom('money_flags')
    .select(COUNT)
    .where('payment_number', '=', number)
    .executeTakeFirstOrThrow();
  return { number, courier, received: amount, parcels: parcels.total, flags: flags.total };
}

/** Oldest first. */
export async function listOpenFlags(db: Db, paging: Paging): Promise<Page<MoneyFlag>> {
  const { limit, offset } = sliceOf(paging);
  const open = db.selectFrom('money_flags').where('state', '=', 'open');
  const { total } = await open.select(COUNT).executeTakeFirstOrThrow();
  const rows = await open
    .innerJoin('courier_accounts', 'key', 'courier_key')
    .leftJoin('orders', 'orders.number', 'order_number')
    .selectAll('money_flags')
    .select(['courier_accounts.name as courier', 'orders.id as order_id'])
    .orderBy('money_flags.number')
    .limit(limit)
    .offset(offset)
    .execute();
  const flags = rows.map((flag) => ({
    number: flag.number,
    at: instant(flag.at),
    kind: flag.kind,
    gap: toDinars(flag.gap),
    courier: flag.courier,
    payment: flag.payment_number,
    reference: flag.reference,
    ...orderView(flag.order_number, flag.order_id),
    resolutions: resolutionsFor(flag.kind, flag.gap),
    version: flag.version,
  }));
  return new Page(flags, total);
}

export interface ParcelFilter {
  stage: ParcelStage;
  courierKey: string | undefined;
  /** Leaves out the refused parcels whose fee is paid. At any other stage, it goes without saying. */
  unpaid: boolean;
}

/** By courier, then oldest first; but those that are back pile up if returns are free, so newest first. */
export async function listParcels(
  db: Db,
  { stage, courierKey, unpaid }: ParcelFilter,
  paging: Paging,
): Promise<Page<MoneyParcel>> {
  const { limit, offset } = sliceOf(paging);
  let parcels = db.selectFrom('parcels').where('stage', '=', stage);
  if (unpaid || stage !== 'refused') parcels = parcels.where('payment_number', '=', UNPAID);
  if (courierKey !== undefined) parcels = parcels.where('courier_key', '=', courierKey);
  const { total } = await parcels.select(COUNT).executeTakeFirstOrThrow();
  const direction = stage === 'back' ? 'desc' : 'asc';
  const page = parcels
    .select(['order_number', 'courier_key', 'since', 'amount'])
    .orderBy('courier_key', direction)
    .orderBy('since', direction)
    .orderBy('order_number', direction)
    .limit(limit)
    .offset(offset);
  const rows = await db
    .selectFrom(page.as('page'))
    .innerJoin('orders', 'number', 'order_number')
    .select(['id', 'number', 'first_name', 'last_name', 'user_name', 'courier', 'tracking_number'])
    .select(['since', 'amount'])
    .orderBy('page.courier_key', direction)
    .orderBy('since', direction)
    .orderBy('number', direction)
    .execute();
  const views = rows.map((row) => ({
    order: { _id: row.id, number: row.number },
    recipient: recipientOf(row),
    courier: row.courier,
    trackingNumber: row.tracking_number,
    stage,
    since: instant(row.since),
    amount: toDinars(row.amount),
    version: parcelVersion({ stage, amount: row.amount }),
  }));
  return new Page(views, total);
}
