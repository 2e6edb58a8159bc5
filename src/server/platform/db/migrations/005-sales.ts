import { sql, type ColumnDefinitionBuilder as Column, type Kysely } from 'kysely';

const required = (column: Column): Column => column.notNull();
const key = (column: Column): Column => column.primaryKey().notNull();

/** Tunis has been one hour ahead of UTC all year round since 2009. */
const DAY_IN_TUNIS = sql`(created_at + 3600000) / 86400000`;

const INDEXES = [
  ['ranked_sales_by_rank', 'ranked_sales', ['days', 'qty', 'total', 'product_id']],
  ['orders_by_status', 'orders', ['status', 'number']],
  ['order_lines_by_product', 'order_lines', ['product_id', 'order_number', 'position']],
  ['product_sizes_by_stock', 'product_sizes', ['stock', 'product_key', 'position']],
] as const;

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('order_counts')
    .addColumn('status', 'text', key)
    .addColumn('orders', 'integer', required)
    .execute();
  await schema
    .createTable('daily_sales')
    .addColumn('day', 'integer', key)
    .addColumn('orders', 'integer', required)
    .addColumn('total', 'bigint', required)
    .execute();
  await schema
    .createTable('rankings')
    .addColumn('days', 'integer', key)
    .addColumn('last_day', 'integer', required)
    .execute();
  for (const [table, period] of [
    ['product_sales', 'day'],
    ['ranked_sales', 'days'],
  ] as const) {
    await schema
      .createTable(table)
      .addColumn(period, 'integer', required)
      .addColumn('product_id', 'text', required)
      .addColumn('qty', 'integer', required)
      .addColumn('total', 'bigint', required)
      .addPrimaryKeyConstraint(`${table}_key`, [period, 'product_id'])
      .execute();
  }
  for (const [name, table, columns] of INDEXES) {
    await schema
      .createIndex(name)
      .on(table)
      .columns([...columns])
      .execute();
  }
}

/** Fills the empty tables from the orders that the shop already has. */
export async function backfill(db: Kysely<unknown>): Promise<void> {
  await sql`
    insert into order_counts (status, orders)
    select status, count(*) from orders group by status`.execute(db);
  await sql`
    insert into daily_sales (day, orders, total)
    select ${DAY_IN_TUNIS}, count(*), sum(total_price) from orders group by 1`.execute(db);
  await sql`
    insert into product_sales (day, product_id, qty, total)
    select ${DAY_IN_TUNIS}, product_id, sum(qty), sum(qty * unit_price)
    from order_lines join orders on number = order_number group by 1, 2`.execute(db);
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTables(db);
  await backfill(db);
}
