import type { NamedMapping } from '#domain/books/statement-columns.ts';
import { fold } from '#domain/shared/text.ts';
import type { Db } from '#server/platform/db/tables.ts';

export async function recallMapping(db: Db, courier: string): Promise<NamedMapping | undefined> {
  const row = await db
    .selectFrom('statement_mappings')
    .select('mapping')
    .where('courier_folded', '=', fold(courier))
    .executeTakeFirst();
  return row && (JSON.parse(row.mapping) as NamedMapping);
}

export async function rememberMapping(
  trx: Db,
  courier: string,
  named: NamedMapping,
): Promise<void> {
  const mapping = JSON.stringify(named);
  await trx
    .insertInto('statement_mappings')
    .values({ courier_folded: fold(courier), mapping })
    .onConflict((conflict) => conflict.column('courier_folded').doUpdateSet({ mapping }))
    .execute();
}
