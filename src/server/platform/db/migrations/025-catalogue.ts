import { sql, type ColumnDefinitionBuilder as Column, type Kysely } from 'kysely';

const required = (column: Column): Column => column.notNull();
const key = (column: Column): Column => column.primaryKey().notNull();

/** Those that the demo catalogue came with. Any other is the owner's. */
const DEMO_PROMOTIONS = {
  'Laisse en corde tressée Halfa': 20,
  'Panier moelleux pour chien Halfa': 15,
  'Arbre à chat avec niche Halfa': 25,
  'Croquettes chien adulte agneau et riz Byrsa': 15,
  'Croquettes chaton poulet Dar Minou': 20,
  'Aquarium équipé avec éclairage LED Galite': 10,
  'Mélange de graines perruches Maknine': 15,
  'Litière agglomérante parfum jasmin Nesri': 10,
  'Huile de saumon pour chien Kerkena': 10,
  'Bouchées vitaminées chat Dar Minou': 25,
  'Sachets chien mijoté de volaille Byrsa': 10,
  'Pâtée chat thon et crevettes Kerkena': 15,
};

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('shortfalls')
    .addColumn('id', 'text', key)
    .addColumn('product_id', 'text', (column) =>
      column.notNull().references('products.id').onDelete('cascade'),
    )
    .addColumn('size', 'text', required)
    .addColumn('qty', 'integer', required)
    .addColumn('version', 'integer', required)
    .execute();
  await schema.createIndex('shortfalls_by_product').on('shortfalls').column('product_id').execute();
  await schema
    .createTable('unsaved_products')
    .addColumn('id', 'text', key)
    .addColumn('created_at', 'bigint', required)
    .execute();
}

/** Demo products that were restocked, counted or discounted are the owner's. */
export async function adoptDemoProducts(db: Kysely<unknown>): Promise<void> {
  const cases = Object.entries(DEMO_PROMOTIONS).map(
    ([name, percent]) => sql`when ${sql.lit(name)} then ${sql.lit(percent)}`,
  );
  await sql`
    update products set is_demo = 0
    where is_demo = 1 and (
      promotion <> case name ${sql.join(cases, sql` `)} else 0 end
      or exists (
        select 1 from stock_movements where product_key = products.key and by_name is not null))
  `.execute(db);
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTables(db);
  await adoptDemoProducts(db);
}
