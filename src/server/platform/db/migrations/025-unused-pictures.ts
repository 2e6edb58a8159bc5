import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('unused_pictures')
    .addColumn('id', 'text', (column) =>
      column.primaryKey().notNull().references('pictures.id').onDelete('cascade'),
    )
    .addColumn('is_retired', 'integer', (column) => column.notNull())
    .addColumn('since', 'bigint', (column) => column.notNull())
    .execute();
}
