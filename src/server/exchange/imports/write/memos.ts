import { sql } from 'kysely';
import { createTemporaryTables, insertRows, like } from '#server/platform/db/bulk.ts';
import type { Db } from '#server/platform/db/tables.ts';
import type { Change } from '../plan.ts';
import type { BaseEntry } from './journal.ts';

// What an import notes for the next one: aliases, the bases of combinations, and the cells of an
// export that it applied.

export interface Noted {
  key: number;
  id: string;
  change: Change;
}

/** An unchanged product may have been deleted since, and its key given to another. */
const STILL_THERE = sql`exists (select 1 from products where key = staged.key and id = staged.id)`;

export function createMemoTables(session: Db): Promise<void> {
  return createTemporaryTables(session, {
    aliases: [like('products', 'key, id, name as alias'), 'key'],
    edits: [like('products', 'key, id, version, name as cells'), 'key'],
    bases: [like('products', 'key, id, name as old_terms, name as terms'), 'key'],
  });
}

export async function stageBases(session: Db, bases: readonly BaseEntry[]): Promise<void> {
  await insertRows(session, 'staged_bases', bases);
}

/** Answers the changes of bases, for the journal. */
export async function stageMemos(session: Db, products: readonly Noted[]): Promise<BaseEntry[]> {
  const aliases = products.flatMap(({ key, id, change }) =>
    change.aliases.map((alias) => ({ key, id, alias })),
  );
  const bases = products.flatMap(({ key, id, change: { base } }) =>
    base ? [{ key, id, old_terms: base.before ?? null, terms: base.after }] : [],
  );
  const edits = products.flatMap(({ key, id, change: { exportEdits } }) =>
    exportEdits ? [{ key, id, ...exportEdits }] : [],
  );
  await insertRows(session, 'staged_aliases', aliases);
  await insertRows(session, 'staged_edits', edits);
  await stageBases(session, bases);
  return bases;
}

export async function writeMemos(trx: Db, importId: string): Promise<void> {
  await sql`
    insert into product_aliases (product_key, alias, import_id)
    select key, alias, ${importId} from staged_aliases as staged where ${STILL_THERE}
    on conflict do nothing`.execute(trx);
  await sql`
    insert into product_bases select key, terms from staged_bases as staged where ${STILL_THERE}
    on conflict (product_key) do update set terms = excluded.terms`.execute(trx);
  await sql`
    insert into export_edits (product_key, import_id, version, cells)
    select key, ${importId}, version, cells from staged_edits as staged where ${STILL_THERE}
  `.execute(trx);
}

/** A base that a later import has changed stays. */
export async function takeBackMemos(trx: Db, importId: string): Promise<void> {
  await trx.deleteFrom('product_aliases').where('import_id', '=', importId).execute();
  const staged = sql`
    from staged_bases as staged
    where key = product_bases.product_key and staged.terms = product_bases.terms and ${STILL_THERE}`;
  await sql`
    delete from product_bases where exists (select 1 ${staged} and old_terms is null)`.execute(trx);
  await sql`update product_bases set terms = old_terms ${staged}`.execute(trx);
}
