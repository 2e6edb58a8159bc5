import { sql, type ColumnDefinitionBuilder as Column, type Kysely } from 'kysely';

const required = (column: Column): Column => column.notNull();

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('skipped_numbers')
    .addColumn('series', 'text', required)
    .addColumn('first', 'integer', required)
    .addColumn('last', 'integer', required)
    .addPrimaryKeyConstraint('skipped_numbers_key', ['series', 'last'])
    .execute();

  await db.schema
    .createTable('revocations')
    .addColumn('subject', 'text', required)
    .addColumn('id', 'text', required)
    .addColumn('times', 'integer', required)
    .addPrimaryKeyConstraint('revocations_key', ['subject', 'id'])
    .execute();
  await sql`
    insert into revocations (subject, id, times)
    select 'order', id, 1 from orders
    where user_id is null and user_name = 'Ancien client' and phone = ''`.execute(db);
}
