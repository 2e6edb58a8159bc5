import { sql, type CreateTableBuilder, type Kysely } from 'kysely';

const IS_GUESTS = "user_id is null and idempotency_key like 'guest:%'";
/** `desk:`, the clerk's id of 24 characters, `:`, then the key. */
const IS_DESKS = "user_id is null and idempotency_key like 'desk:%'";

/** The keys of orders, of the ledger and of the shelves come together in one table. */
export async function up(db: Kysely<unknown>): Promise<void> {
  const ownKey = `case when ${IS_GUESTS} then substr(idempotency_key, 7)
    when ${IS_DESKS} then substr(idempotency_key, 31) else idempotency_key end`;
  const scope = `case when ${IS_GUESTS} then 'guest'
    when ${IS_DESKS} then substr(idempotency_key, 1, 29) else 'account:' || coalesce(user_id, id) end`;
  let table: CreateTableBuilder<string, string> = db.schema.createTable('requests');
  for (const name of ['key', 'scope', 'body_digest', 'answer']) {
    table = table.addColumn(name, 'text', (column) => column.notNull());
  }
  await table.addPrimaryKeyConstraint('requests_key', ['key', 'scope']).execute();
  const statements = [
    `insert into requests
      select key, 'money', body_digest, cast(entry_number as text) from money_requests`,
    "insert into requests select key, 'stock', body_digest, report from stock_requests",
    `insert into requests select ${ownKey}, ${scope}, body_digest, '"' || id || '"' from orders
      where idempotency_key is not null on conflict do nothing`,
    'drop table money_requests',
    'drop table stock_requests',
    'drop index orders_by_key',
    `update orders set idempotency_key = ${ownKey} where ${IS_GUESTS} or ${IS_DESKS}`,
    'alter table orders drop column body_digest',
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
