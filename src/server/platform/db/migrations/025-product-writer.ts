import { sql, type Kysely } from 'kysely';
import { engineOf } from '../engine.ts';

// The catalogue's writer now does what the triggers of products did: their JSON and their revisions.
// Only a shop that the first release opened has them.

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
    isPostgres ? `function if exists ${name} cascade` : `trigger if exists ${name}`,
  );
  const revisers = REVISED.flatMap(([table, topic]) =>
    isPostgres
      ? `trigger if exists ${table}_revises_${topic} on ${table}`
      : ['insert', 'update', 'delete'].map(
          (event) => `trigger if exists ${table}_${event}_revises_${topic}`,
        ),
  );
  const others = ['view if exists written_products', 'table if exists bulk_writes'];
  for (const object of [...writers, ...revisers, ...others]) {
    await sql.raw(`drop ${object}`).execute(db);
  }
}
