import type { ColumnDefinitionBuilder as Column, Kysely } from 'kysely';

const required = (column: Column): Column => column.notNull();
const key = (column: Column): Column => column.primaryKey().notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('imports')
    .addColumn('id', 'text', key)
    .addColumn('status', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('file_name', 'text', required)
    .addColumn('by_name', 'text')
    .addColumn('headers', 'text', required)
    .addColumn('summary', 'text', required)
    .execute();

  await schema
    .createTable('import_pages')
    .addColumn('import_id', 'text', (column) =>
      required(column).references('imports.id').onDelete('cascade'),
    )
    .addColumn('list', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('entries', 'text', required)
    .addPrimaryKeyConstraint('import_pages_key', ['import_id', 'list', 'position'])
    .execute();

  await schema
    .createTable('import_mappings')
    .addColumn('headers_digest', 'text', key)
    .addColumn('fields', 'text', required)
    .execute();
}
