import { sql, type ColumnDefinitionBuilder as Column, type Kysely } from 'kysely';

const required = (column: Column): Column => column.notNull();
const ofOrder = (column: Column): Column => column.notNull().references('orders.number');

/** Each ends with the number, which breaks ties. `coalesce` because databases sort nulls apart. */
const LIST_INDEXES = {
  orders_by_user: 'user_id, number',
  orders_by_user_name: 'user_name_folded, number',
  orders_by_date: 'created_at, number',
  orders_by_total: 'total_price, number',
  orders_by_payment: 'coalesce(paid_at, 0), number',
  orders_by_delivery: 'coalesce(delivered_at, 0), number',
};

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('orders')
    .addColumn('number', 'integer', (column) => column.primaryKey().notNull())
    .addColumn('id', 'text', (column) => column.notNull().unique())
    .addColumn('status', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('paid_at', 'bigint')
    .addColumn('delivered_at', 'bigint')
    .addColumn('user_id', 'text', (column) => column.references('users.id').onDelete('set null'))
    .addColumn('user_name', 'text', required)
    .addColumn('user_name_folded', 'text', required)
    .addColumn('user_email', 'text', required)
    .addColumn('first_name', 'text', required)
    .addColumn('last_name', 'text', required)
    .addColumn('street', 'text', required)
    .addColumn('city', 'text', required)
    .addColumn('postal_code', 'text', required)
    .addColumn('governorate', 'text', required)
    .addColumn('country', 'text', required)
    .addColumn('phone', 'text', required)
    .addColumn('email', 'text', required)
    .addColumn('address_note', 'text', required)
    .addColumn('note', 'text', required)
    .addColumn('items_price', 'bigint', required)
    .addColumn('shipping_price', 'bigint', required)
    .addColumn('tax_price', 'bigint', required)
    .addColumn('total_price', 'bigint', required)
    .addColumn('pricing_rules', 'text', required)
    .addColumn('idempotency_key', 'text')
    .addColumn('body_digest', 'text')
    .addUniqueConstraint('orders_by_idempotency_key', ['user_id', 'idempotency_key'])
    .execute();
  for (const [name, columns] of Object.entries(LIST_INDEXES)) {
    await schema.createIndex(name).on('orders').expression(sql.raw(columns)).execute();
  }

  await schema
    .createTable('order_lines')
    .addColumn('order_number', 'integer', ofOrder)
    .addColumn('position', 'integer', required)
    .addColumn('product_id', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('image', 'text', required)
    .addColumn('size', 'text', required)
    .addColumn('color', 'text', required)
    .addColumn('has_color_choice', 'integer', required)
    .addColumn('qty', 'integer', required)
    .addColumn('list_price', 'bigint', required)
    .addColumn('unit_price', 'bigint', required)
    .addPrimaryKeyConstraint('order_lines_key', ['order_number', 'position'])
    .execute();

  await schema
    .createTable('order_history')
    .addColumn('order_number', 'integer', ofOrder)
    .addColumn('position', 'integer', required)
    .addColumn('type', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('at', 'bigint', required)
    .addColumn('by_id', 'text', required)
    .addColumn('by_name', 'text', required)
    .addPrimaryKeyConstraint('order_history_key', ['order_number', 'position'])
    .execute();
}
