import { sql, type Kysely } from 'kysely';
import { engineOf } from '../engine.ts';

/** The revision that each table's changes move. Format 25 drops the first release's other triggers. */
const WATCHES = [
  ['category_sets', 'shop'],
  ['reviews', 'shop'],
  ['settings', 'shop'],
  ['slides', 'shop'],
  ['category_sets', 'listing'],
  ['settings', 'listing'],
] as const;

const SQLITE_REVISERS = WATCHES.flatMap(([table, topic]) =>
  ['insert', 'update', 'delete'].map(
    (event) => `
      create trigger ${table}_${event}_revises_${topic} after ${event} on ${table} begin
        insert into revisions values ('${topic}', cast(unixepoch('subsec') * 1000000 as integer))
        on conflict (topic) do update set number = max(number + 1, excluded.number);
      end`,
  ),
);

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

const POSTGRES_REVISERS = WATCHES.map(
  ([table, topic]) => `
    create trigger ${table}_revises_${topic} after insert or update or delete on ${table}
    for each row execute function revise('${topic}', 'false')`,
);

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
      ? [POSTGRES_FUNCTION, ...POSTGRES_REVISERS, ...POSTGRES_GUARDS]
      : [...SQLITE_REVISERS, ...SQLITE_GUARDS];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
