import { sql, type ColumnDefinitionBuilder as Column, type Kysely } from 'kysely';

const required = (column: Column): Column => column.notNull();
const ofProduct = (column: Column): Column =>
  column.notNull().references('products.key').onDelete('cascade');

/** Nothing says when an import was undone, so it is taken to have stood until now. */
async function numberJournals(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable('import_journals')
    .addColumn('turn', 'integer', (column) => required(column).defaultTo(0))
    .execute();
  await db.schema.alterTable('import_journals').addColumn('undone_turn', 'integer').execute();
  await sql`
    update import_journals set turn = (
      select count(*) from import_journals as other
      where (other.applied_at, other.id) <= (import_journals.applied_at, import_journals.id))
  `.execute(db);
  await sql`
    update import_journals set undone_turn = (select count(*) from import_journals)
    where undone is not null`.execute(db);
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await numberJournals(db);
  await db.schema
    .createTable('export_edits')
    .addColumn('product_key', 'integer', ofProduct)
    .addColumn('import_id', 'text', (column) =>
      required(column).references('import_journals.id').onDelete('cascade'),
    )
    .addColumn('version', 'integer', required)
    .addColumn('cells', 'text', required)
    .addPrimaryKeyConstraint('export_edits_key', ['product_key', 'import_id'])
    .execute();
  await db.schema
    .createTable('size_renames')
    .addColumn('product_key', 'integer', ofProduct)
    .addColumn('version', 'integer', required)
    .addColumn('former', 'text', required)
    .addColumn('name', 'text', required)
    .addPrimaryKeyConstraint('size_renames_key', ['product_key', 'version', 'former'])
    .execute();
  await db.schema
    .createTable('stock_confirmations')
    .addColumn('product_key', 'integer', ofProduct)
    .addColumn('size', 'text', required)
    .addColumn('version', 'integer', required)
    .addPrimaryKeyConstraint('stock_confirmations_key', ['product_key', 'size'])
    .execute();
}
