import { sql, type ColumnDefinitionBuilder as Column, type Kysely } from 'kysely';
import { JsonWriter, type JsonSql, type Members } from '../json.ts';

const MILLIMES_PER_DINAR = 1000;
const RATING_SCALE = 1000;

const zeroByDefault = (column: Column): Column => column.notNull().defaultTo(0);

/** Those of migration 10, and the former prices. A view cannot be added to, only written again. */
function membersOf(json: JsonWriter): Record<'details' | 'stock', Members> {
  const dinars = (millimes: string): JsonSql => json.quotient(millimes, MILLIMES_PER_DINAR);
  const ofSizes = (value: JsonSql): JsonSql => json.values(value, 'size.position');
  /** A list that says nothing of any size is left out of the answer. */
  const ifAny = (condition: string, value: JsonSql): Members[string] => ({
    optional: sql`case when ${sql.raw(condition)} then ${ofSizes(value)} end`,
  });
  const halfStars = `(product.mean_rating * 2 + ${RATING_SCALE / 2}) / ${RATING_SCALE}`;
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

async function createView(db: Kysely<unknown>): Promise<void> {
  const json = new JsonWriter(db);
  const { details, stock } = membersOf(json);
  const overSizes = (members: Members): JsonSql => sql`(
    select ${json.members(members)} from (
      select * from product_sizes where product_key = product.key order by position
    ) as size)`;
  await sql`
    create view written_products as
    select key, active, category_set, ${overSizes(details)} as details, ${overSizes(stock)} as stock
    from products as product`.execute(db);
}

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema.dropView('written_products').execute();
  await schema
    .alterTable('product_sizes')
    .addColumn('former_price', 'bigint', zeroByDefault)
    .execute();
  await schema.alterTable('products').addColumn('discount', 'integer', zeroByDefault).execute();
  await createView(db);
  await sql`update products set discount = promotion where promotion > 0`.execute(db);
}
