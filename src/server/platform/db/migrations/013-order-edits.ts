import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('orders')
    .addColumn('channel', 'text', (column) => column.notNull().defaultTo('web'))
    .execute();
  await schema
    .createIndex('product_sizes_by_barcode')
    .on('product_sizes')
    .column('barcode')
    .execute();
}
