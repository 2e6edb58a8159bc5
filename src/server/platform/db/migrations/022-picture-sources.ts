import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('picture_sources')
    .addColumn('digest', 'text', (column) => column.primaryKey())
    .addColumn('picture_id', 'text', (column) => column.notNull())
    .addColumn('color', 'text', (column) => column.notNull())
    .execute();
}
