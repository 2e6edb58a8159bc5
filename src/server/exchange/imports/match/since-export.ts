import { sql } from 'kysely';
import { SHARED_SHELF } from '#domain/stock/movements.ts';
import { nameAt, readRenames } from '#server/catalogue/stock/rename-log.ts';
import type { MovementRow, SizeRenameRow } from '#server/catalogue/stock/tables.ts';
import type { Db } from '#server/platform/db/tables.ts';

/** A product, and the version at which it was exported. */
export interface Exported {
  key: number;
  version: number;
}

type Setting = Pick<MovementRow, 'product_key' | 'version' | 'size' | 'change'>;

/** What became of a product after its export. */
export class SinceExport {
  readonly renames: readonly SizeRenameRow[];
  /** The movements of counts and of other files. */
  readonly settings: Setting[] = [];
  /** By cell, the prints of what earlier imports of this same export wrote. */
  readonly imported: Partial<Record<string, string>> = {};
  hasStockMoved = false;

  constructor(renames: readonly SizeRenameRow[] = []) {
    this.renames = renames;
  }

  /** A rename empties one shelf into another, and sets nothing. */
  wasStockSet(size: string, from: number): boolean {
    return this.settings.some(({ version }) => {
      const names = [version - 1, version].map((to) => nameAt(this.renames, size, from, to));
      const shelves = [SHARED_SHELF, ...names];
      const moves = this.settings.filter(
        (one) => one.version === version && shelves.includes(one.size),
      );
      return version > from && moves.reduce((sum, { change }) => sum + change, 0) !== 0;
    });
  }
}

/** By product key. Imports that were undone count for nothing. */
export async function readSinceExport(
  db: Db,
  products: readonly Exported[],
): Promise<Map<number, SinceExport>> {
  const keys = products.map(({ key }) => key);
  const renames = await readRenames(db, keys);
  const found = new Map(keys.map((key) => [key, new SinceExport(renames.get(key))]));
  if (products.length === 0) return found;
  const values = products.map(({ key, version }) => sql.raw(`(${key}, ${version})`));
  const exported = sql`with exported (key, since) as (values ${sql.join(values)})`;

  const edits = await sql<{ key: number; cells: string }>`${exported}
    select exported.key, cells from exported cross join export_edits cross join import_journals
    where product_key = exported.key and version = since and id = import_id and undone is null
    order by turn`.execute(db);
  for (const { key, cells } of edits.rows)
    Object.assign(found.get(key)?.imported ?? {}, JSON.parse(cells));

  const movements = sql`
    from exported cross join stock_movements as movement
    where movement.product_key = exported.key and movement.version > since and (
      cause <> 'import' or not exists (
        select 1 from import_journals where id = source and (undone is not null or exists (
          select 1 from export_edits as edit
          where edit.product_key = exported.key and import_id = source and edit.version = since))))`;
  const moved = await sql<{ key: number }>`${exported}
    select distinct exported.key ${movements}`.execute(db);
  for (const { key } of moved.rows) Object.assign(found.get(key) ?? {}, { hasStockMoved: true });
  const settings = await sql<Setting>`${exported}
    select product_key, version, size, change ${movements} and cause in ('count', 'import')
  `.execute(db);
  for (const row of settings.rows) found.get(row.product_key)?.settings.push(row);
  return found;
}
