import { sql, type Kysely } from 'kysely';
import { engineOf } from '../engine.ts';
import { JsonWriter, type JsonSql, type Members } from '../json.ts';

const MILLIMES_PER_DINAR = 1000;
const RATING_SCALE = 1000;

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

const rewrite = (condition: string): string => `
  insert into product_json select key, details, stock from written_products where ${condition}
  on conflict (product_key) do update set details = excluded.details, stock = excluded.stock`;

const rewriteStock = (key: string): string => `
  update product_json set stock = (select stock from written_products where key = ${key})
  where product_key = ${key}`;

const PRODUCT_DETAILS = `id, name, description, promotion, active, images, colors, has_colors,
  category_set, mean_rating, review_count, created_at`;
const SIZE_DETAILS = 'product_key, name, position, price, former_price, sku, barcode, weight';

const TRIGGERS: Record<string, [event: string, statement: string]> = {
  new_product: ['insert on products', rewrite('key = new.key')],
  product: [`update of ${PRODUCT_DETAILS} on products`, rewrite('key = new.key')],
  product_stock: ['update of stock, version on products', rewriteStock('new.key')],
  old_product: ['delete on products', 'delete from product_json where product_key = old.key'],
  new_size: ['insert on product_sizes', rewrite('key = new.product_key')],
  size: [
    `update of ${SIZE_DETAILS} on product_sizes`,
    rewrite('key in (old.product_key, new.product_key)'),
  ],
  size_stock: ['update of stock on product_sizes', rewriteStock('new.product_key')],
  old_size: ['delete on product_sizes', rewrite('key = old.product_key')],
  // The index of categories starts with `active`.
  category: ['update on category_sets', rewrite('active in (0, 1) and category_set = new.key')],
};

export async function up(db: Kysely<unknown>): Promise<void> {
  await createView(db);
  for (const [subject, [event, statement]] of Object.entries(TRIGGERS)) {
    const name = `write_${subject}`;
    const unlessBulk = (condition: string): string => (subject === 'category' ? '' : condition);
    const steps =
      engineOf(db) === 'postgres'
        ? [
            `create function ${name}() returns trigger language plpgsql set enable_seqscan = off
             as $$ begin ${statement}; return null; end $$`,
            `create trigger ${name} after ${event} for each row
             ${unlessBulk("when (current_setting('animalerie.bulk_write', true) is distinct from 'on')")}
             execute function ${name}()`,
          ]
        : [
            `create trigger ${name} after ${event}
             ${unlessBulk('when not exists (select 1 from bulk_writes)')} begin ${statement}; end`,
          ];
    for (const step of steps) await sql.raw(step).execute(db);
  }
}
