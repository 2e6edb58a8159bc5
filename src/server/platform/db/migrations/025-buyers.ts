import { sql, type ColumnDefinitionBuilder as Column, type Kysely } from 'kysely';
import { JsonWriter, type JsonSql, type Members } from '../json.ts';

const MILLIMES_PER_DINAR = 1000;
const RATING_SCALE = 1000;

const required = (column: Column): Column => column.notNull();

/** Those of migration 18, and `ratingMean`. A view cannot be added to, only written again. */
function membersOf(json: JsonWriter): Record<'details' | 'stock', Members> {
  const dinars = (millimes: string): JsonSql => json.quotient(millimes, MILLIMES_PER_DINAR);
  const ofSizes = (value: JsonSql): JsonSql => json.values(value, 'size.position');
  /** A list that says nothing of any size is left out of the answer. */
  const ifAny = (condition: string, value: JsonSql): Members[string] => ({
    optional: sql`case when ${sql.raw(condition)} then ${ofSizes(value)} end`,
  });
  const halfStars = `(product.mean_rating * 2 + ${RATING_SCALE / 2}) / ${RATING_SCALE}`;
  const tenths = `(product.mean_rating * 10 + ${RATING_SCALE / 2}) / ${RATING_SCALE}`;
  return {
    details: {
      _id: json.text('product.id'),
      name: json.text('product.name'),
      description: json.text('product.description'),
      price: dinars('max(size.price) filter (where size.position = 0)'),
      promotion: json.asIs('product.promotion'),
      active: json.flag('product.active'),
      images: json.asIs('product.images'),
      imagesColors: json.asIs('product.colors'),
      hasColors: json.flag('product.has_colors'),
      sizes: ofSizes(sql`size.name`),
      sizesPrices: ofSizes(dinars('size.price')),
      sizesSkus: ifAny("max(size.sku) <> ''", sql`size.sku`),
      sizesBarcodes: ifAny("max(size.barcode) <> ''", sql`size.barcode`),
      sizesWeights: ifAny('max(size.weight) > 0', sql`size.weight`),
      category: sql`(select names from category_sets where key = product.category_set)`,
      rating: json.quotient(halfStars, 2),
      numReviews: json.asIs('product.review_count'),
      ratingMean: json.quotient(tenths, 10),
      createdAt: json.instant('product.created_at'),
      sizesFormerPrices: ifAny('max(size.former_price) > 0', dinars('size.former_price')),
    },
    stock: {
      version: json.asIs('product.version'),
      countInStock: json.asIs('product.stock'),
      sizesStock: ifAny('count(size.stock) > 0', sql`coalesce(size.stock, 0)`),
    },
  };
}

async function rewriteProducts(db: Kysely<unknown>): Promise<void> {
  const json = new JsonWriter(db);
  const { details, stock } = membersOf(json);
  const overSizes = (members: Members): JsonSql => sql`(
    select ${json.members(members)} from (
      select * from product_sizes where product_key = product.key order by position
    ) as size)`;
  await db.schema.dropView('written_products').execute();
  await sql`
    create view written_products as
    select key, active, category_set, ${overSizes(details)} as details, ${overSizes(stock)} as stock
    from products as product`.execute(db);
  await sql`
    update product_json
    set details = (select details from written_products where key = product_key)`.execute(db);
}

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
  await rewriteProducts(db);
  await extendReviews(db);
  await createHolds(db);
  await createBlockedPhones(db);
  await queueMissedErasures(db);
}
