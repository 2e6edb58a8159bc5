import { sql, type ColumnDefinitionBuilder as Column, type Kysely } from 'kysely';
import { JsonWriter } from '../json.ts';
import { createView, listIf } from './010-product-json.ts';

const MILLIMES_PER_DINAR = 1000;

const zeroByDefault = (column: Column): Column => column.notNull().defaultTo(0);

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema.dropView('written_products').execute();
  await schema
    .alterTable('product_sizes')
    .addColumn('former_price', 'bigint', zeroByDefault)
    .execute();
  await schema.alterTable('products').addColumn('discount', 'integer', zeroByDefault).execute();

  const json = new JsonWriter(db);
  const dinars = json.quotient('size.former_price', MILLIMES_PER_DINAR);
  await createView(db, { sizesFormerPrices: listIf(json, 'max(size.former_price) > 0', dinars) });
  await sql`update products set discount = promotion where promotion > 0`.execute(db);
}
