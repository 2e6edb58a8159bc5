import { sql, type ColumnDefinitionBuilder as Column, type Kysely } from 'kysely';
import { engineOf } from '../engine.ts';

const required = (column: Column): Column => column.notNull();
const key = (column: Column): Column => column.primaryKey().notNull();
const ofProduct = (column: Column): Column =>
  column.notNull().references('products.key').onDelete('cascade');

async function createJournal({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('import_journals')
    .addColumn('id', 'text', key)
    .addColumn('applied_at', 'bigint', required)
    .addColumn('created', 'integer', required)
    .addColumn('updated', 'integer', required)
    .addColumn('undone', 'text')
    .execute();
  await schema
    .createTable('import_journal_pages')
    .addColumn('import_id', 'text', (column) =>
      column.notNull().references('import_journals.id').onDelete('cascade'),
    )
    .addColumn('kind', 'text', required)
    .addColumn('number', 'integer', required)
    .addColumn('entries', 'bytea', required)
    .addPrimaryKeyConstraint('import_journal_pages_key', ['import_id', 'kind', 'number'])
    .execute();
}

async function createMemos({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('product_aliases')
    .addColumn('product_key', 'integer', ofProduct)
    .addColumn('alias', 'text', required)
    .addColumn('import_id', 'text', required)
    .addPrimaryKeyConstraint('product_aliases_key', ['product_key', 'alias'])
    .execute();
  await schema
    .createIndex('product_aliases_by_alias')
    .on('product_aliases')
    .column('alias')
    .execute();
  await schema
    .createTable('product_bases')
    .addColumn('product_key', 'integer', (column) => ofProduct(column.primaryKey()))
    .addColumn('terms', 'text', required)
    .execute();
}

async function createBulkTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createTable('bulk_writes').addColumn('running', 'integer', key).execute();
  await schema
    .createTable('key_reservations')
    .addColumn('id', 'text', key)
    .addColumn('first_key', 'integer', required)
    .addColumn('last_key', 'integer', required)
    .addColumn('expires_at', 'bigint', required)
    .execute();
}

const TABLES = sql`('products', 'product_sizes', 'product_words')`;

/** How to list the triggers of migrations 8 and 10, and the words before which a condition goes. */
const TRIGGERS = {
  sqlite: {
    list: sql<{ drop: string; definition: string }>`
      select 'drop trigger ' || name as "drop", sql as definition from sqlite_schema
      where type = 'trigger' and tbl_name in ${TABLES} order by rowid`,
    body: /\bbegin\b/,
    condition: 'when not exists (select 1 from bulk_writes)',
  },
  postgres: {
    list: sql<{ drop: string; definition: string }>`
      select 'drop trigger ' || tgname || ' on ' || relname as "drop",
        pg_get_triggerdef(pg_trigger.oid) as definition
      from pg_trigger join pg_class on pg_class.oid = tgrelid
      where not tgisinternal and relname in ${TABLES} and pg_table_is_visible(tgrelid)`,
    body: /\bEXECUTE FUNCTION\b/,
    condition: "when (current_setting('animalerie.bulk_write', true) is distinct from 'on')",
  },
};

/** They stand aside during a bulk write, and watch the columns of migration 18. */
async function rewriteTriggers(db: Kysely<unknown>): Promise<void> {
  const { list, body, condition } = TRIGGERS[engineOf(db)];
  for (const { drop, definition } of (await list.execute(db)).rows) {
    const rewritten = definition
      .replace(body, `${condition} $&`)
      .replace('promotion, sale_price,', 'promotion, discount, sale_price,')
      .replace('price, sku,', 'price, former_price, sku,');
    await sql.raw(drop).execute(db);
    await sql.raw(rewritten).execute(db);
  }
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await createJournal(db);
  await createMemos(db);
  await createBulkTables(db);
  await rewriteTriggers(db);
  if (engineOf(db) === 'sqlite') return;
  await sql`alter index product_search_by_word set (fastupdate = on)`.execute(db);
}
