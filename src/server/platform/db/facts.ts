import type { Db } from './tables.ts';

/** Records something about the shop as a whole. Of all who try, only the first is told `true`. */
export async function claimFact(db: Db, name: string, value: string): Promise<boolean> {
  const claimed = await db
    .insertInto('facts')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doNothing())
    .returning('name')
    .executeTakeFirst();
  return claimed !== undefined;
}

export async function readFact(db: Db, name: string): Promise<string | undefined> {
  const fact = await db.selectFrom('facts').select('value').where('name', '=', name).execute();
  return fact[0]?.value;
}

export async function writeFact(db: Db, name: string, value: string): Promise<void> {
  await db
    .insertInto('facts')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

export async function forgetFact(db: Db, name: string): Promise<void> {
  await db.deleteFrom('facts').where('name', '=', name).execute();
}
