import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('order_lines').addColumn('renamed_size', 'text').execute();
}
