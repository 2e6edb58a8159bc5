import { sql, type ColumnDefinitionBuilder as Column, type Kysely } from 'kysely';
import { readIndexedWords } from '../search.ts';

const required = (column: Column): Column => column.notNull();

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('vocabulary')
    .addColumn('word', 'text', (column) => column.primaryKey().notNull())
    .addColumn('opening', 'text', required)
    .addColumn('products', 'integer', required)
    .addColumn('active_products', 'integer', required)
    .execute();
  await schema.createIndex('vocabulary_by_opening').on('vocabulary').column('opening').execute();

  await schema
    .createTable('product_words')
    .addColumn('product_key', 'integer', (column) =>
      column.primaryKey().notNull().references('products.key'),
    )
    .addColumn('active', 'integer', required)
    .addColumn('words', 'text', required)
    .execute();
}

async function countExistingProducts(db: Kysely<unknown>): Promise<void> {
  const counts = new Map<string, { all: number; active: number }>();
  for (const { key, active, words } of await readIndexedWords(db)) {
    const spelled = new Set(words.split(' ').flatMap((word) => /^\p{L}{4,}/u.exec(word) ?? []));
    const joined = [...spelled].join(' ');
    await sql`insert into product_words values (${key}, ${active}, ${joined})`.execute(db);
    for (const word of spelled) {
      const count = counts.get(word) ?? { all: 0, active: 0 };
      counts.set(word, { all: count.all + 1, active: count.active + active });
    }
  }
  for (const [word, { all, active }] of counts) {
    const opening = Array.from(word).slice(0, 4).join('');
    await sql`insert into vocabulary values (${word}, ${opening}, ${all}, ${active})`.execute(db);
  }
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await createTables(db);
  await countExistingProducts(db);
}
