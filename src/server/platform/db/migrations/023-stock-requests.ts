import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('stock_requests')
    .addColumn('key', 'text', (column) => column.primaryKey().notNull())
    .addColumn('body_digest', 'text', (column) => column.notNull())
    .addColumn('report', 'text', (column) => column.notNull())
    .execute();
}
