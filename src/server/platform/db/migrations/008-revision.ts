import { sql, type ColumnDefinitionBuilder as Column, type Kysely } from 'kysely';
import { engineOf } from '../engine.ts';

const required = (column: Column): Column => column.notNull();
const key = (column: Column): Column => column.primaryKey().notNull();

interface Watch {
  table: string;
  topic: 'shop' | 'listing' | 'words';
  /** Those whose update counts. All of them by default. */
  columns?: string;
  logsProduct?: boolean;
}

const SHOWN = ['products', 'product_sizes', 'category_sets', 'reviews', 'settings', 'slides'];
const WATCHES: Watch[] = [
  ...SHOWN.map((table): Watch => ({ table, topic: 'shop' })),
  {
    table: 'products',
    topic: 'listing',
    columns: 'active, category_set, promotion, sale_price, mean_rating, review_count, created_at',
    logsProduct: true,
  },
  { table: 'category_sets', topic: 'listing' },
  { table: 'settings', topic: 'listing' },
  { table: 'product_words', topic: 'listing' },
  { table: 'product_words', topic: 'words' },
];

/** Shoppers' sorts are kept in memory from now on. */
const UNUSED_INDEXES = ['products_by_promotion', 'products_by_date', 'products_by_rating'];

function eventsOf({ columns }: Watch): Record<'insert' | 'update' | 'delete', string> {
  return {
    insert: 'insert',
    update: columns ? `update of ${columns}` : 'update',
    delete: 'delete',
  };
}

function sqliteTriggers(watch: Watch): string[] {
  const { table, topic, logsProduct } = watch;
  const log = (row: string): string => `
    insert into product_changes select ${row}.key, number from revisions where topic = '${topic}'
    on conflict (product_key) do update set revision = excluded.revision;`;
  return Object.entries(eventsOf(watch)).map(
    ([name, event]) => `
      create trigger ${table}_${name}_revises_${topic} after ${event} on ${table} begin
        insert into revisions values ('${topic}', cast(unixepoch('subsec') * 1000000 as integer))
        on conflict (topic) do update set number = max(number + 1, excluded.number);
        ${logsProduct ? log(name === 'delete' ? 'old' : 'new') : ''}
      end`,
  );
}

/** Once in a transaction: each further update of one row would be slower than the last. */
const POSTGRES_FUNCTION = `
  create function revise() returns trigger language plpgsql as $$
  declare
    setting text := 'animalerie.revision_' || tg_argv[0];
    revised bigint := nullif(current_setting(setting, true), '');
  begin
    if revised is null then
      insert into revisions values (tg_argv[0], extract(epoch from clock_timestamp()) * 1000000)
      on conflict (topic) do update set number = greatest(revisions.number + 1, excluded.number)
      returning number into revised;
      perform set_config(setting, revised::text, true);
    end if;
    if tg_argv[1] = 'true' then
      insert into product_changes values (coalesce(new.key, old.key), revised)
      on conflict (product_key) do update set revision = excluded.revision;
    end if;
    return null;
  end $$`;

function postgresTrigger(watch: Watch): string {
  const { table, topic, logsProduct = false } = watch;
  return `
    create trigger ${table}_revises_${topic}
    after ${Object.values(eventsOf(watch)).join(' or ')} on ${table}
    for each row execute function revise('${topic}', '${String(logsProduct)}')`;
}

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('revisions')
    .addColumn('topic', 'text', key)
    .addColumn('number', 'bigint', required)
    .execute();
  await schema
    .createTable('product_changes')
    .addColumn('product_key', 'integer', key)
    .addColumn('revision', 'bigint', required)
    .execute();
  await schema
    .createIndex('product_changes_by_revision')
    .on('product_changes')
    .columns(['revision', 'product_key'])
    .execute();
}

async function adjustIndexes({ schema }: Kysely<unknown>): Promise<void> {
  for (const name of UNUSED_INDEXES) await schema.dropIndex(name).execute();
  await schema
    .createIndex('product_sizes_by_position')
    .on('product_sizes')
    .columns(['product_key', 'position'])
    .execute();
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTables(db);
  const now = sql.lit(Date.now() * 1000);
  await sql`insert into revisions values ('shop', ${now}), ('listing', ${now})`.execute(db);
  await sql`insert into product_changes select key, ${now} from products`.execute(db);

  const triggers =
    engineOf(db) === 'postgres'
      ? [POSTGRES_FUNCTION, ...WATCHES.map(postgresTrigger)]
      : WATCHES.flatMap(sqliteTriggers);
  for (const trigger of triggers) await sql.raw(trigger).execute(db);
  await adjustIndexes(db);
}
