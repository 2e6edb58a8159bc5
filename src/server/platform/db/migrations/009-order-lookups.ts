import { sql, type ColumnDefinitionBuilder as Column, type Kysely } from 'kysely';
import { phoneKeyOf } from '#domain/checkout/phone-key.ts';
import { endingsOf } from '#server/orders/search-keys.ts';

const required = (column: Column): Column => column.notNull();

/** Tunis has been one hour ahead of UTC all year round since 2009. */
const DAY_IN_TUNIS = sql`(created_at + 3600000) / 86400000`;
const ROWS_AT_ONCE = 1000;

const INDEXES = [
  ['orders_by_phone', 'orders', ['phone_key', 'number']],
  ['orders_by_status_and_date', 'orders', ['status', 'created_at', 'number']],
  ['orders_by_governorate', 'orders', ['governorate', 'created_at', 'number']],
  ['orders_by_round', 'orders', ['governorate', 'status', 'created_at', 'number']],
  ['daily_counts_by_governorate', 'daily_counts', ['governorate', 'day']],
  ['users_by_name', 'users', ['search_text', 'id']],
] as const;

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('orders')
    .addColumn('phone_key', 'text', (column) => column.notNull().defaultTo(''))
    .execute();
  await schema
    .createTable('daily_counts')
    .addColumn('day', 'integer', required)
    .addColumn('governorate', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('orders', 'integer', required)
    .addPrimaryKeyConstraint('daily_counts_key', ['day', 'governorate', 'status'])
    .execute();
  await schema
    .createTable('order_names')
    .addColumn('key', 'integer', (column) => column.primaryKey().notNull())
    .addColumn('name', 'text', (column) => column.notNull().unique())
    .addColumn('orders', 'integer', required)
    .execute();
  await schema
    .createTable('name_endings')
    .addColumn('ending', 'text', required)
    .addColumn('name_key', 'integer', required)
    .addPrimaryKeyConstraint('name_endings_key', ['ending', 'name_key'])
    .execute();
  for (const [name, table, columns] of INDEXES) {
    await schema
      .createIndex(name)
      .on(table)
      .columns([...columns])
      .execute();
  }
}

async function fillPhoneKeys(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{ number: number; phone: string }>`
    select number, phone from orders where phone_key = '' and phone <> ''`.execute(db);
  for (const { number, phone } of rows) {
    await sql`update orders set phone_key = ${phoneKeyOf(phone)} where number = ${number}`.execute(
      db,
    );
  }
}

async function fillNames(db: Kysely<unknown>): Promise<void> {
  await sql`
    insert into order_names (key, name, orders)
    select min(number), user_name_folded, count(*) from orders group by 2`.execute(db);
  const { rows } = await sql<{ key: number; name: string }>`
    select key, name from order_names`.execute(db);
  const endings = rows.flatMap(({ key, name }) =>
    endingsOf(name).map((ending) => ({ ending, key })),
  );
  for (let start = 0; start < endings.length; start += ROWS_AT_ONCE) {
    const values = endings
      .slice(start, start + ROWS_AT_ONCE)
      .map(({ ending, key }) => sql`(${ending}, ${key})`);
    await sql`insert into name_endings (ending, name_key) values ${sql.join(values)}`.execute(db);
  }
}

/** Fills the empty tables from the orders that the shop already has. */
export async function backfill(db: Kysely<unknown>): Promise<void> {
  await fillPhoneKeys(db);
  await fillNames(db);
  await sql`
    insert into daily_counts (day, governorate, status, orders)
    select ${DAY_IN_TUNIS}, governorate, status, count(*) from orders group by 1, 2, 3`.execute(db);
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTables(db);
  // It cost each order line a page of its own, and served only to name a deleted best seller.
  await db.schema.dropIndex('order_lines_by_product').execute();
  await backfill(db);
  await sql`delete from facts where name like 'lock:%'`.execute(db);
}
