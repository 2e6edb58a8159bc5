import { sql } from 'kysely';
import type { Db } from '../db/tables.ts';
import { copyShop } from './copy.ts';
import { readLayout } from './layout.ts';
import { RestoreRefused, type Replacement } from './restore.ts';
import { writeBackup } from './write.ts';

/** Each process keeps a connection open, under a name of its own. */
async function isInUse(db: Db): Promise<boolean> {
  const { rows } = await sql`
    select 1 from pg_stat_activity
    where datname = current_database() and application_name like 'animalerie%'
      and application_name <> current_setting('application_name')`.execute(db);
  return rows.length > 0;
}

export async function replacePostgres(db: Db, replacement: Replacement): Promise<string> {
  const { backup, force, safetyPath } = replacement;
  const tables = await readLayout(backup);
  const names = sql.join(tables.map(({ name }) => sql.id(name)));
  if (await isInUse(db)) throw new RestoreRefused('running');

  // Writers take turns, so a server that went unseen cannot slip an order in after the safety copy.
  await db.transaction().execute(async (trx) => {
    await sql`set local idle_in_transaction_session_timeout = 0`.execute(trx);
    const order = await trx.selectFrom('orders').select('id').limit(1).executeTakeFirst();
    if (order && !force) throw new RestoreRefused('orders');
    await writeBackup(trx, safetyPath);
    // Nothing else may delete from the ledger.
    await sql`set local animalerie.restoring = 'on'`.execute(trx);
    await copyShop({ from: backup, to: trx, tables });
    await sql`analyze ${names}`.execute(trx);
  });
  return safetyPath;
}
