import type { ColumnDefinitionBuilder as Column, Kysely } from 'kysely';

const required = (column: Column): Column => column.notNull();
const key = (column: Column): Column => column.primaryKey().notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('outbox')
    .addColumn('id', 'text', key)
    .addColumn('kind', 'text', required)
    .addColumn('recipient', 'text', required)
    .addColumn('order_id', 'text', (column) => column.references('orders.id'))
    .addColumn('attempts', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('due_at', 'bigint', required)
    .execute();
  await schema.createIndex('outbox_by_due_date').on('outbox').column('due_at').execute();

  await schema
    .createTable('password_resets')
    .addColumn('user_id', 'text', (column) =>
      key(column).references('users.id').onDelete('cascade'),
    )
    .addColumn('digest', 'text', (column) => column.notNull().unique())
    .addColumn('expires_at', 'bigint', required)
    .execute();

  await schema
    .createTable('pending_erasures')
    .addColumn('order_number', 'integer', (column) => key(column).references('orders.number'))
    .execute();
}
