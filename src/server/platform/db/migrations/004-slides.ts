import type { ColumnDefinitionBuilder as Column, Kysely } from 'kysely';

const required = (column: Column): Column => column.notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('slides')
    .addColumn('id', 'text', (column) => column.primaryKey().notNull())
    .addColumn('position', 'integer', required)
    .addColumn('is_demo', 'integer', required)
    .addColumn('title', 'text', required)
    .addColumn('text', 'text', required)
    .addColumn('image', 'text', required)
    .addColumn('link', 'text', required)
    .addColumn('link_label', 'text', required)
    .addColumn('starts_on', 'text', required)
    .addColumn('ends_on', 'text', required)
    .execute();
}
