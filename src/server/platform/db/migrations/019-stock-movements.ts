import { sql, type ColumnDefinitionBuilder as Column, type Kysely } from 'kysely';
import { engineOf } from '../engine.ts';

const required = (column: Column): Column => column.notNull();

async function createTable(db: Kysely<unknown>): Promise<void> {
  const table = db.schema
    .createTable('stock_movements')
    .addColumn('product_key', 'integer', (column) =>
      column.notNull().references('products.key').onDelete('cascade'),
    )
    .addColumn('version', 'integer', required)
    .addColumn('size', 'text', required)
    .addColumn('change', 'integer', required)
    .addColumn('cause', 'text', required)
    .addColumn('at', 'bigint', required)
    .addColumn('by_name', 'text')
    .addColumn('source', 'text')
    .addColumn('step', 'integer')
    .addColumn('note', 'text')
    .addPrimaryKeyConstraint('stock_movements_key', ['product_key', 'version', 'size']);
  // One tree and no other index: each line of an order writes a single page more.
  await (engineOf(db) === 'sqlite' ? table.modifyEnd(sql`without rowid`) : table).execute();
}

/** What the shop holds already is counted in, shelf by shelf. */
async function openShelves(db: Kysely<unknown>): Promise<void> {
  await sql`
    insert into stock_movements (product_key, version, size, change, cause, at, note)
    select key, version, case when size.stock is null then '' else size.name end,
      coalesce(size.stock, products.stock), 'count', ${sql.lit(Date.now())}, 'Stock initial'
    from products join product_sizes as size on size.product_key = products.key
    where (size.stock is not null or size.position = 0) and coalesce(size.stock, products.stock) <> 0
  `.execute(db);
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTable(db);
  await openShelves(db);
}
