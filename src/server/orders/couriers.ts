import { fold, toLatinDigits, visibleText } from '#domain/text.ts';
import type { Db } from '../db/tables.ts';

const SUGGESTED = 50;

/** The spelling under which a courier was first met, so that stored names compare as they are. */
export async function rememberCourier(trx: Db, typed: string, at: number): Promise<string> {
  if (fold(typed) === '') return '';
  const { name } = await trx
    .insertInto('couriers')
    .values({ name_folded: fold(typed), name: visibleText(typed), last_used_at: at })
    .onConflict((conflict) => conflict.column('name_folded').doUpdateSet({ last_used_at: at }))
    .returning('name')
    .executeTakeFirstOrThrow();
  return name;
}

export async function forgetCourier(trx: Db, name: string): Promise<void> {
  await trx.deleteFrom('couriers').where('name_folded', '=', fold(name)).execute();
}

export function readTrackingNumber(typed: string): string {
  return toLatinDigits(visibleText(typed));
}

/** The last one used comes first. */
export async function knownCouriers(db: Db): Promise<string[]> {
  const couriers = await db
    .selectFrom('couriers')
    .select('name')
    .orderBy('last_used_at', 'desc')
    .orderBy('name_folded')
    .limit(SUGGESTED)
    .execute();
  return couriers.map(({ name }) => name);
}
