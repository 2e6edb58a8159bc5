import { sql } from 'kysely';
import { REVISION_TABLES } from '#server/platform/db/revision-tables.ts';
import type { Db } from '#server/platform/db/tables.ts';

export interface Table {
  name: string;
  columns: string[];
  key: string[];
  holdsFiles: boolean;
  /** The other tables that its rows refer to. */
  parents: string[];
}

async function describe(file: Db, name: string): Promise<Table> {
  const { rows: columns } = await sql<{ name: string; type: string; pk: number }>`
    select name, type, pk from pragma_table_info(${name}) order by pk, cid`.execute(file);
  const { rows: references } = await sql<{ table: string }>`
    select "table" from pragma_foreign_key_list(${name})`.execute(file);
  const key = columns.filter(({ pk }) => pk > 0).map((column) => column.name);
  if (key.length === 0) throw new Error(`The table ${name} needs a primary key to be backed up.`);
  return {
    name,
    columns: columns.map((column) => column.name),
    key,
    holdsFiles: columns.some(({ type }) => /bytea|blob/i.test(type)),
    parents: references.map(({ table }) => table).filter((table) => table !== name),
  };
}

function parentsFirst(tables: readonly Table[]): Table[] {
  if (tables.length === 0) return [];
  const waits = ({ parents }: Table): boolean => tables.some(({ name }) => parents.includes(name));
  const ready = tables.filter((table) => !waits(table));
  if (ready.length === 0) throw new Error('Tables that refer to each other cannot be backed up.');
  return [...ready, ...parentsFirst(tables.filter(waits))];
}

/**
 * The tables of a SQLite file, in an order in which they can be filled. The same migrations build
 * every database, so this describes them all. The search index and what else follows from the products are left
 * out: each has its own.
 */
export async function readLayout(file: Db): Promise<Table[]> {
  const { rows } = await sql<{ name: string }>`
    select name from pragma_table_list
    where schema = 'main' and type = 'table' and name not glob 'sqlite_*' and name <> 'migrations'
    order by name`.execute(file);
  const copied = rows.filter(({ name }) => !REVISION_TABLES.includes(name));
  return parentsFirst(await Promise.all(copied.map(({ name }) => describe(file, name))));
}
