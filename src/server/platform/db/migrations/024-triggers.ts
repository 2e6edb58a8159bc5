import { sql, type Kysely } from 'kysely';
import { engineOf } from '../engine.ts';

/** A table whose changes move a revision. */
interface Watch {
  table: string;
  topic: 'shop' | 'listing' | 'words';
  update?: string;
  logsProduct?: boolean;
}

const LISTED = `active, category_set, promotion, discount, sale_price, mean_rating, review_count,
  created_at`;

const SHOWN = ['products', 'product_sizes', 'category_sets', 'reviews', 'settings', 'slides'];
const WATCHES: Watch[] = [
  ...SHOWN.map((table): Watch => ({ table, topic: 'shop' })),
  { table: 'products', topic: 'listing', update: `update of ${LISTED}`, logsProduct: true },
  { table: 'category_sets', topic: 'listing' },
  { table: 'settings', topic: 'listing' },
  { table: 'product_words', topic: 'listing' },
  { table: 'product_words', topic: 'words' },
];

/** Their triggers stand aside during a bulk write, which moves the revisions once. */
const WRITTEN_IN_BULK = ['products', 'product_sizes', 'product_words'];

function sqliteRevisers({ table, topic, update = 'update', logsProduct }: Watch): string[] {
  const when = WRITTEN_IN_BULK.includes(table) ? 'when not exists (select 1 from bulk_writes)' : '';
  const log = (row: string): string => `
    insert into product_changes select ${row}.key, number from revisions where topic = '${topic}'
    on conflict (product_key) do update set revision = excluded.revision;`;
  return Object.entries({ insert: 'insert', update, delete: 'delete' }).map(
    ([name, event]) => `
      create trigger ${table}_${name}_revises_${topic} after ${event} on ${table} ${when} begin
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

function postgresReviser({ table, topic, update = 'update', logsProduct = false }: Watch): string {
  const when = WRITTEN_IN_BULK.includes(table)
    ? "when (current_setting('animalerie.bulk_write', true) is distinct from 'on')"
    : '';
  return `
    create trigger ${table}_revises_${topic} after insert or ${update} or delete on ${table}
    for each row ${when} execute function revise('${topic}', '${String(logsProduct)}')`;
}

const REFUSAL = 'The ledger only appends.';

/** `insert or replace` would delete a row without firing the trigger on deletes. */
const SQLITE_GUARDS = Object.entries({
  update: '',
  delete: '',
  insert: 'when exists (select 1 from ledger where number = new.number)',
}).map(
  ([event, condition]) => `
    create trigger ledger_guards_${event} before ${event} on ledger ${condition}
    begin select raise(abort, '${REFUSAL}'); end`,
);

/** A restore empties the tables in place, and says so. On SQLite it fills a new file. */
const POSTGRES_GUARDS = [
  `create function guard_ledger() returns trigger language plpgsql as $$
  begin
    if tg_op = 'DELETE' and current_setting('animalerie.restoring', true) = 'on' then
      return null;
    end if;
    raise exception '${REFUSAL}';
  end $$`,
  `create trigger ledger_guards before update or delete or truncate on ledger
  for each statement execute function guard_ledger()`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  const now = sql.lit(Date.now() * 1000);
  await sql`insert into revisions values ('shop', ${now}), ('listing', ${now})`.execute(db);
  const statements =
    engineOf(db) === 'postgres'
      ? [POSTGRES_FUNCTION, ...WATCHES.map(postgresReviser), ...POSTGRES_GUARDS]
      : [...WATCHES.flatMap(sqliteRevisers), ...SQLITE_GUARDS];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
