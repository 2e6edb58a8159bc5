import type { ColumnDefinitionBuilder as Column, Kysely } from 'kysely';
import { createSearchIndex } from '../search.ts';

const required = (column: Column): Column => column.notNull();
const key = (column: Column): Column => column.primaryKey().notNull();
const unique = (column: Column): Column => column.notNull().unique();
const ofProduct = (column: Column): Column =>
  column.notNull().references('products.key').onDelete('cascade');

/** After its order, a shopper's index holds every filter, so a page is found without reading rows. */
const LISTING_INDEXES = {
  products_by_promotion: ['promotion', 'created_at', 'key', 'category_set', 'sale_price'],
  products_by_date: ['created_at', 'key', 'category_set', 'sale_price'],
  products_by_rating: ['mean_rating', 'review_count', 'key', 'category_set', 'sale_price'],
  products_by_price: ['sale_price', 'key', 'category_set'],
  products_by_category_set: ['category_set', 'sale_price'],
  products_by_id: ['id', 'key'],
  products_by_name: ['sort_name', 'key'],
  products_by_category: ['sort_category', 'key'],
  products_by_stock: ['stock', 'key'],
};

async function createProducts({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('category_sets')
    .addColumn('key', 'integer', key)
    .addColumn('names', 'text', required)
    .execute();

  await schema
    .createTable('products')
    .addColumn('key', 'integer', key)
    .addColumn('id', 'text', unique)
    .addColumn('version', 'integer', required)
    .addColumn('active', 'integer', required)
    .addColumn('is_demo', 'integer', required)
    .addColumn('category_set', 'integer', (column) =>
      column.notNull().references('category_sets.key'),
    )
    .addColumn('promotion', 'integer', required)
    .addColumn('sale_price', 'bigint', required)
    .addColumn('stock', 'integer', required)
    .addColumn('mean_rating', 'integer', required)
    .addColumn('review_count', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('has_colors', 'integer', required)
    .addColumn('name', 'text', required)
    .addColumn('sort_name', 'text', required)
    .addColumn('sort_category', 'text', required)
    .addColumn('images', 'text', required)
    .addColumn('colors', 'text', required)
    .addColumn('description', 'text', required)
    .execute();
  for (const [name, columns] of Object.entries(LISTING_INDEXES)) {
    await schema
      .createIndex(name)
      .on('products')
      .columns(['active', ...columns])
      .execute();
  }
  await schema.createIndex('products_by_origin').on('products').column('is_demo').execute();

  await schema
    .createTable('product_sizes')
    .addColumn('product_key', 'integer', ofProduct)
    .addColumn('name', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('price', 'bigint', required)
    .addColumn('stock', 'integer')
    .addColumn('sku', 'text', required)
    .addColumn('folded_sku', 'text', (column) => column.unique())
    .addColumn('barcode', 'text', required)
    .addColumn('weight', 'integer', required)
    .addPrimaryKeyConstraint('product_sizes_key', ['product_key', 'name'])
    .execute();
}

async function createReviews({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('reviews')
    .addColumn('id', 'text', key)
    .addColumn('product_key', 'integer', ofProduct)
    .addColumn('number', 'integer', required)
    .addColumn('user_id', 'text', (column) => column.references('users.id').onDelete('set null'))
    .addColumn('is_demo', 'integer', required)
    .addColumn('name', 'text', required)
    .addColumn('rating', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('comment', 'text', required)
    .addUniqueConstraint('reviews_one_per_customer', ['user_id', 'product_key'])
    .execute();
  await schema
    .createIndex('reviews_by_date')
    .on('reviews')
    .columns(['product_key', 'created_at', 'number', 'rating'])
    .execute();
}

async function createPictures({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('pictures')
    .addColumn('id', 'text', key)
    .addColumn('width', 'integer', required)
    .addColumn('height', 'integer', required)
    .addColumn('is_demo', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .addColumn('bytes', 'bytea', required)
    .execute();
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await createProducts(db);
  await createReviews(db);
  await createPictures(db);
  await createSearchIndex(db);
}
