import type { Kysely } from 'kysely';

const TEXT_COLUMNS = [
  ['orders', 'courier', ''],
  ['orders', 'tracking_number', ''],
  ['order_history', 'note', ''],
  ['order_history', 'details', '{}'],
] as const;

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  for (const [table, name, initial] of TEXT_COLUMNS) {
    await schema
      .alterTable(table)
      .addColumn(name, 'text', (column) => column.notNull().defaultTo(initial))
      .execute();
  }
  await schema
    .createTable('couriers')
    .addColumn('name_folded', 'text', (column) => column.primaryKey().notNull())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('last_used_at', 'bigint', (column) => column.notNull())
    .execute();
}
