import { sql, type Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('users')
    .addColumn('is_staff', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema
    .createIndex('orders_by_key')
    .on('orders')
    .column('idempotency_key')
    .where(sql.ref('idempotency_key'), 'is not', null)
    .execute();
}
