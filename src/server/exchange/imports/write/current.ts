import type { Db } from '#server/platform/db/tables.ts';
import { readKnownProducts } from '../match/known.ts';
import type { KnownProduct } from '../plan.ts';

/**
 * The products that have these keys now, by id, since a key passes to another after a deletion.
 */
export async function readCurrent(db: Db, keys: number[]): Promise<Map<string, KnownProduct>> {
  if (keys.length === 0) return new Map();
  return new Map((await readKnownProducts(db, keys)).map((known) => [known.id, known]));
}
