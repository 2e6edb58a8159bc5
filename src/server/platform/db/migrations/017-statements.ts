import type { ColumnDefinitionBuilder as Column, Kysely } from 'kysely';

const required = (column: Column): Column => column.notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('statement_mappings')
    .addColumn('courier_folded', 'text', (column) => column.primaryKey().notNull())
    .addColumn('mapping', 'text', required)
    .execute();

  await schema
    .createTable('statement_lines')
    .addColumn('fingerprint', 'text', required)
    .addColumn('payment_number', 'integer', required)
    .addPrimaryKeyConstraint('statement_lines_key', ['fingerprint', 'payment_number'])
    .execute();
}
