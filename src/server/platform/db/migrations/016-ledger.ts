import { sql, type ColumnDefinitionBuilder as Column, type Kysely } from 'kysely';
import { engineOf } from '../engine.ts';

const required = (column: Column): Column => column.notNull();
const key = (column: Column): Column => column.primaryKey().notNull();

const INDEXES = {
  ledger_by_day: 'ledger (day, number)',
  ledger_by_kind: 'ledger (kind, day, number)',
  ledger_by_courier: 'ledger (courier_key, day, number)',
  ledger_by_order: 'ledger (order_number) where order_number is not null',
  ledger_by_payment: 'ledger (payment_number) where payment_number is not null',
  ledger_by_corrected: 'ledger (corrects) where corrects is not null',
  parcels_by_stage: 'parcels (stage, payment_number, courier_key, since, order_number, amount)',
  parcels_by_tracking: 'parcels (tracking_key)',
  money_flags_by_state: 'money_flags (state, number)',
  money_flags_by_payment: 'money_flags (payment_number)',
  money_flags_by_reference: 'money_flags (reference_key)',
};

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

async function createLedger({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('ledger')
    .addColumn('number', 'integer', key)
    .addColumn('at', 'bigint', required)
    .addColumn('day', 'integer', required)
    .addColumn('kind', 'text', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('courier_key', 'text', required)
    .addColumn('order_number', 'integer', (column) => column.references('orders.number'))
    .addColumn('payment_number', 'integer')
    .addColumn('flag_number', 'integer')
    .addColumn('corrects', 'integer')
    .addColumn('cancels', 'integer', required)
    .addColumn('reason', 'text', required)
    .addColumn('by_name', 'text', required)
    .execute();
  await schema
    .createTable('ledger_days')
    .addColumn('day', 'integer', required)
    .addColumn('courier_key', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('entries', 'integer', required)
    .addColumn('amount', 'bigint', required)
    .addPrimaryKeyConstraint('ledger_days_key', ['day', 'courier_key', 'kind'])
    .execute();
  await schema
    .createTable('money_requests')
    .addColumn('key', 'text', key)
    .addColumn('body_digest', 'text', required)
    .addColumn('entry_number', 'integer', required)
    .execute();
}

async function createAccounts({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('courier_accounts')
    .addColumn('key', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('fee', 'bigint', required)
    .addColumn('return_fee', 'bigint', required)
    .execute();
  await schema
    .createTable('parcels')
    .addColumn('order_number', 'integer', (column) => key(column).references('orders.number'))
    .addColumn('courier_key', 'text', required)
    .addColumn('tracking_key', 'text', required)
    .addColumn('stage', 'text', required)
    .addColumn('since', 'bigint', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('payment_number', 'integer', required)
    .execute();
  await schema
    .createTable('money_flags')
    .addColumn('number', 'integer', key)
    .addColumn('at', 'bigint', required)
    .addColumn('kind', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('gap', 'bigint', required)
    .addColumn('courier_key', 'text', required)
    .addColumn('payment_number', 'integer', required)
    .addColumn('order_number', 'integer')
    .addColumn('reference', 'text', required)
    .addColumn('reference_key', 'text', required)
    .execute();
}

/** No order had a courier until now, so the shop has the cash of all that are paid. */
async function bookPaidOrders(db: Kysely<unknown>): Promise<void> {
  await sql`
    insert into ledger
      (number, at, day, kind, amount, courier_key, order_number, cancels, reason, by_name)
    select row_number() over (order by paid_at, number), paid_at, (paid_at + 3600000) / 86400000,
      'cash', total_price, '', number, 0, '', coalesce(by_name, '')
    from orders left join order_history on order_number = number and type = 'pay'
    where paid_at is not null`.execute(db);
  await sql`
    insert into ledger_days (day, courier_key, kind, entries, amount)
    select day, courier_key, kind, count(*), sum(amount) from ledger group by 1, 2, 3`.execute(db);
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await createLedger(db);
  await createAccounts(db);
  await bookPaidOrders(db);
  const statements = [
    ...Object.entries(INDEXES).map(([name, columns]) => `create index ${name} on ${columns}`),
    ...(engineOf(db) === 'postgres' ? POSTGRES_GUARDS : SQLITE_GUARDS),
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
