import type { ColumnDefinitionBuilder as Column, Kysely } from 'kysely';

const required = (column: Column): Column => column.notNull();
const key = (column: Column): Column => column.primaryKey().notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('users')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('email', 'text', (column) => column.notNull().unique())
    .addColumn('search_text', 'text', required)
    .addColumn('password_hash', 'text', required)
    .addColumn('is_admin', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .execute();
  await schema.createIndex('users_by_date').on('users').columns(['created_at', 'id']).execute();
  await schema.createIndex('users_by_role').on('users').columns(['is_admin', 'id']).execute();

  await schema
    .createTable('tokens')
    .addColumn('digest', 'text', key)
    .addColumn('user_id', 'text', (column) =>
      column.notNull().references('users.id').onDelete('cascade'),
    )
    .addColumn('created_at', 'bigint', required)
    .addColumn('expires_at', 'bigint', required)
    .execute();
  await schema.createIndex('tokens_by_user').on('tokens').column('user_id').execute();
  await schema.createIndex('tokens_by_expiry').on('tokens').column('expires_at').execute();

  for (const table of ['settings', 'facts']) {
    await schema
      .createTable(table)
      .addColumn('name', 'text', key)
      .addColumn('value', 'text', required)
      .execute();
  }

  await schema
    .createTable('rate_limits')
    .addColumn('bucket', 'text', key)
    .addColumn('hits', 'integer', required)
    .addColumn('ends_at', 'bigint', required)
    .execute();
  await schema.createIndex('rate_limits_by_end').on('rate_limits').column('ends_at').execute();
}
