import { fold, isBlank } from '#domain/text.ts';
import type { Db } from '../db/tables.ts';

const SUGGESTED = 50;

/** The spelling under which a courier was first met, so that stored names compare as they are. */
export async function rememberCourier(trx: Db, typed: string, at: number): Promise<string> {
  if (isBlank(typed)) return '';
  const { name } = await trx
    .insertInto('couriers')
    .values({ name_folded: fold(typed), name: typed.trim().replace(/\s+/g, ' '), last_used_at: at })
    .onConflict((conflict) => conflict.column('name_folded').doUpdateSet({ last_used_at: at }))
    .returning('name')
    .executeTakeFirstOrThrow();
  return name;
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
