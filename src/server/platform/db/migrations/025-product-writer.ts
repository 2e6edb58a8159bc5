import { sql, type Kysely } from 'kysely';
import { engineOf } from '../engine.ts';

// The catalogue's writer now does what the triggers of products did: their JSON and their revisions.

const JSON_TRIGGERS = [
  'write_new_product',
  'write_product',
  'write_product_stock',
  'write_old_product',
  'write_new_size',
  'write_size',
  'write_size_stock',
  'write_old_size',
  'write_category',
];

const REVISED = [
  ['products', 'shop'],
  ['products', 'listing'],
  ['product_sizes', 'shop'],
  ['product_words', 'listing'],
  ['product_words', 'words'],
] as const;

export async function up(db: Kysely<unknown>): Promise<void> {
  const isPostgres = engineOf(db) === 'postgres';
  const writers = JSON_TRIGGERS.map((name) =>
    isPostgres ? `function ${name} cascade` : `trigger ${name}`,
  );
  const revisers = REVISED.flatMap(([table, topic]) =>
    isPostgres
      ? `trigger ${table}_revises_${topic} on ${table}`
      : ['insert', 'update', 'delete'].map((event) => `trigger ${table}_${event}_revises_${topic}`),
  );
  for (const object of [...writers, ...revisers, 'view written_products', 'table bulk_writes']) {
    await sql.raw(`drop ${object}`).execute(db);
  }
}
