import type { ColumnDefinitionBuilder as Column, Kysely } from 'kysely';

const required = (column: Column): Column => column.notNull();
const ofOrder = (column: Column): Column => column.notNull().references('orders.number');

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('order_calls')
    .addColumn('order_number', 'integer', ofOrder)
    .addColumn('position', 'integer', required)
    .addColumn('at', 'bigint', required)
    .addColumn('call_back_at', 'bigint')
    .addColumn('by_name', 'text', required)
    .addPrimaryKeyConstraint('order_calls_key', ['order_number', 'position'])
    .execute();
  await schema
    .createTable('call_backs')
    .addColumn('order_number', 'integer', (column) => ofOrder(column).primaryKey())
    .addColumn('due_at', 'bigint', required)
    .execute();
  await schema
    .createIndex('call_backs_by_time')
    .on('call_backs')
    .columns(['due_at', 'order_number'])
    .execute();
}
