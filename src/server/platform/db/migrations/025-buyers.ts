import { sql, type ColumnDefinitionBuilder as Column, type Kysely } from 'kysely';

const required = (column: Column): Column => column.notNull();

async function extendReviews(db: Kysely<unknown>): Promise<void> {
  const reviews = db.schema.alterTable('reviews');
  await reviews.addColumn('version', 'integer', (it) => it.notNull().defaultTo(1)).execute();
  await reviews.addColumn('is_verified', 'integer', (it) => it.notNull().defaultTo(0)).execute();
  await reviews.addColumn('reply', 'text', (it) => it.notNull().defaultTo('')).execute();
  await reviews.addColumn('replied_at', 'bigint').execute();
  await db.schema
    .createIndex('reviews_by_recency')
    .on('reviews')
    .columns(['created_at', 'id'])
    .execute();
  await sql`
    update reviews set is_verified = 1 where exists (
      select 1 from orders join order_lines on order_number = orders.number
      where orders.user_id = reviews.user_id and delivered_at is not null
        and product_id = (select id from products where key = reviews.product_key))`.execute(db);
}

async function createHolds(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('order_holds')
    .addColumn('order_number', 'integer', (column) => column.notNull().references('orders.number'))
    .addColumn('holder', 'text', required)
    .addColumn('sell_outs', 'integer', required)
    .addPrimaryKeyConstraint('order_holds_key', ['order_number', 'holder'])
    .execute();
  await db.schema.createIndex('order_holds_by_holder').on('order_holds').column('holder').execute();
  // Where the waiting orders came from, and what they sold out, was never noted.
  for (const holder of [sql`'account:' || user_id`, sql`'phone:' || phone_key`]) {
    await sql`
      insert into order_holds (order_number, holder, sell_outs)
      select number, ${holder}, 0 from orders
      where status = 'new' and channel = 'web' and ${holder} is not null and not exists (
        select 1 from orders as past
        where past.user_id = orders.user_id and past.delivered_at is not null)`.execute(db);
  }
}

async function createBlockedPhones({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('blocked_phones')
    .addColumn('id', 'text', (column) => column.primaryKey().notNull())
    .addColumn('phone', 'text', (column) => column.notNull().unique())
    .addColumn('at', 'bigint', required)
    .addColumn('by_name', 'text', required)
    .execute();
}

/**
 * An admin's deletion of an account used to erase nothing. Its orders are those whose first step
 * still bears an account's id: a guest's never had one, and an erasure blanks it.
 */
async function queueMissedErasures(db: Kysely<unknown>): Promise<void> {
  await sql`
    update reviews set name = 'Ancien client' where user_id is null and is_demo = 0`.execute(db);
  await sql`
    insert into pending_erasures (order_number)
    select number from orders join order_history on order_number = number and position = 0
    where user_id is null and channel = 'web' and by_id <> ''
      and not exists (select 1 from users where users.id = by_id)
    on conflict do nothing`.execute(db);
  await sql`
    delete from outbox where order_id in (
      select id from orders join pending_erasures on order_number = number)`.execute(db);
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await extendReviews(db);
  await createHolds(db);
  await createBlockedPhones(db);
  await queueMissedErasures(db);
}
