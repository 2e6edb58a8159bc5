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

// The triggers of migrations 8 and 10 on products, their sizes and their words are written again:
// they now stand aside during a bulk write, and watch the columns of migration 18.

interface Trigger {
  name: string;
  table: string;
  events: string;
  /** SQLite's statements, or the call of a function that PostgreSQL already has. */
  action: string;
}

interface Watch {
  table: string;
  topic: 'shop' | 'listing' | 'words';
  update?: string;
  logsProduct?: boolean;
}

const LISTED = `active, category_set, promotion, discount, sale_price, mean_rating, review_count,
  created_at`;
const PRODUCT_DETAILS = `id, name, description, promotion, active, images, colors, has_colors,
  category_set, mean_rating, review_count, created_at`;
const SIZE_DETAILS = 'product_key, name, position, price, former_price, sku, barcode, weight';

const WATCHES: Watch[] = [
  { table: 'products', topic: 'shop' },
  { table: 'product_sizes', topic: 'shop' },
  { table: 'products', topic: 'listing', update: `update of ${LISTED}`, logsProduct: true },
  { table: 'product_words', topic: 'listing' },
  { table: 'product_words', topic: 'words' },
];

const rewrite = (condition: string): string => `
  insert into product_json select key, details, stock from written_products where ${condition}
  on conflict (product_key) do update set details = excluded.details, stock = excluded.stock;`;

const rewriteStock = (productKey: string): string => `
  update product_json set stock = (select stock from written_products where key = ${productKey})
  where product_key = ${productKey};`;

const JSON_WRITERS: Trigger[] = (
  [
    ['new_product', 'products', 'insert', rewrite('key = new.key')],
    ['product', 'products', `update of ${PRODUCT_DETAILS}`, rewrite('key = new.key')],
    ['product_stock', 'products', 'update of stock, version', rewriteStock('new.key')],
    ['old_product', 'products', 'delete', 'delete from product_json where product_key = old.key;'],
    ['new_size', 'product_sizes', 'insert', rewrite('key = new.product_key')],
    [
      'size',
      'product_sizes',
      `update of ${SIZE_DETAILS}`,
      rewrite('key in (old.product_key, new.product_key)'),
    ],
    ['size_stock', 'product_sizes', 'update of stock', rewriteStock('new.product_key')],
    ['old_size', 'product_sizes', 'delete', rewrite('key = old.product_key')],
  ] as const
).map(([name, table, events, action]) => ({ name: `write_${name}`, table, events, action }));

function sqliteRevisers({ table, topic, update = 'update', logsProduct }: Watch): Trigger[] {
  const revise = `
    insert into revisions values ('${topic}', cast(unixepoch('subsec') * 1000000 as integer))
    on conflict (topic) do update set number = max(number + 1, excluded.number);`;
  const log = (row: string): string => `
    insert into product_changes select ${row}.key, number from revisions where topic = '${topic}'
    on conflict (product_key) do update set revision = excluded.revision;`;
  return Object.entries({ insert: 'insert', update, delete: 'delete' }).map(([kind, events]) => ({
    name: `${table}_${kind}_revises_${topic}`,
    table,
    events,
    action: logsProduct ? revise + log(kind === 'delete' ? 'old' : 'new') : revise,
  }));
}

function postgresReviser({ table, topic, update = 'update', logsProduct = false }: Watch): Trigger {
  return {
    name: `${table}_revises_${topic}`,
    table,
    events: `insert or ${update} or delete`,
    action: `revise('${topic}', '${String(logsProduct)}')`,
  };
}

function sqliteTriggers(): string[] {
  const triggers = [...WATCHES.flatMap(sqliteRevisers), ...JSON_WRITERS];
  return triggers.flatMap(({ name, table, events, action }) => [
    `drop trigger ${name}`,
    `create trigger ${name} after ${events} on ${table}
     when not exists (select 1 from bulk_writes) begin ${action} end`,
  ]);
}

function postgresTriggers(): string[] {
  const writers = JSON_WRITERS.map((writer) => ({ ...writer, action: `${writer.name}()` }));
  return [...WATCHES.map(postgresReviser), ...writers].flatMap(
    ({ name, table, events, action }) => [
      `drop trigger ${name} on ${table}`,
      `create trigger ${name} after ${events} on ${table} for each row
     when (current_setting('animalerie.bulk_write', true) is distinct from 'on')
     execute function ${action}`,
    ],
  );
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await createJournal(db);
  await createMemos(db);
  await createBulkTables(db);
  const statements =
    engineOf(db) === 'postgres'
      ? [...postgresTriggers(), 'alter index product_search_by_word set (fastupdate = on)']
      : sqliteTriggers();
  for (const statement of statements) await sql.raw(statement).execute(db);
}
