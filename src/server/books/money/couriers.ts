import { STAGES } from '#domain/books/money-links.ts';
import { UNPAID, type CourierFees } from '#domain/books/payment-lines.ts';
import { fold, visibleText } from '#domain/shared/text.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { THE_SHOP } from './tables.ts';

/** Answers the courier's key. The first spelling of its name is the one that is kept. */
export async function openAccount(trx: Db, name: string): Promise<string> {
  const key = fold(name);
  if (key === THE_SHOP) return key;
  await trx
    .insertInto('courier_accounts')
    .values({ key, name: visibleText(name), fee: 0, return_fee: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return key;
}

/** Drops an account that has no parcel and no entry, such as a misspelling's. Answers whether it did. */
export async function closeIfUnused(trx: Db, name: string): Promise<boolean> {
  const key = fold(name);
  const entries = trx.selectFrom('ledger').select('number').where('courier_key', '=', key);
  // Without an entry no parcel is paid, and saying so lets the index find them.
  const parcels = trx
    .selectFrom('parcels')
    .select('order_number')
    .where('stage', 'in', STAGES)
    .where('payment_number', '=', UNPAID)
    .where('courier_key', '=', key);
  const closed = await trx
    .deleteFrom('courier_accounts')
    .where('key', '=', key)
    .where((where) => where.not(where.or([where.exists(entries), where.exists(parcels)])))
    .returning('key')
    .executeTakeFirst();
  return closed !== undefined;
}

export async function usualFees(db: Db, key: string): Promise<CourierFees> {
  const fees = await db
    .selectFrom('courier_accounts')
    .select(['fee', 'return_fee as returnFee'])
    .where('key', '=', key)
    .executeTakeFirst();
  return fees ?? { fee: 0, returnFee: 0 };
}

function mostCommon(values: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** One heavy parcel does not change a courier's usual fee. */
export async function rememberFees(
  trx: Db,
  key: string,
  charged: Record<keyof CourierFees, number[]>,
): Promise<void> {
  const usual = await usualFees(trx, key);
  await trx
    .updateTable('courier_accounts')
    .set({
      fee: mostCommon(charged.fee) ?? usual.fee,
      return_fee: mostCommon(charged.returnFee) ?? usual.returnFee,
    })
    .where('key', '=', key)
    .execute();
}
