import { sql } from 'kysely';
import { createTemporaryTables, insertRows, like } from '#server/platform/db/bulk.ts';
import type { Db } from '#server/platform/db/tables.ts';
import type { Breathe } from '#server/platform/pace.ts';
import { readThrough, type BaseEntry, type JournalEntry } from './journal.ts';

/** When an import was applied and undone, counted in imports. */
export interface Standing {
  importId: string;
  turn: number;
  /** Null while it stands. */
  undoneTurn: number | null;
}

/** What one import did to one product. */
export type Step = JournalEntry & Standing;

/** The newest first. */
export function readStandings(db: Db): Promise<Standing[]> {
  return db
    .selectFrom('import_journals')
    .select(['id as importId', 'turn', 'undone_turn as undoneTurn'])
    .orderBy('turn', 'desc')
    .execute();
}

/**
 * The earlier imports that bear on an undoing, the newest first: those that were undone beneath it,
 * or beneath one of those, and whose values it may be holding in place; and those that stand between.
 */
export function beneath<One extends Standing>(own: Standing, all: readonly One[]): One[] {
  let horizon = own.turn;
  const found: One[] = [];
  for (const one of all) {
    if (one.turn >= own.turn || (one.undoneTurn ?? Infinity) < horizon) continue;
    found.push(one);
    if (one.undoneTurn !== null) horizon = one.turn;
  }
  return found.filter(({ turn }) => turn >= horizon);
}

async function* entriesOf(db: Db, { importId }: Standing): AsyncGenerator<JournalEntry[]> {
  yield* readThrough(db, importId, 'created');
  yield* readThrough(db, importId, 'updated');
}

/** What other imports did to the products of the one to undo. There is mostly nothing to read. */
export class Overlaps {
  readonly own: Standing;
  readonly #others: Standing[];

  constructor(own: Standing, all: readonly Standing[]) {
    const first = beneath(own, all).at(-1);
    // With none beneath, the later imports that were undone have left nothing to account for.
    const matters = ({ turn, undoneTurn }: Standing): boolean =>
      first ? turn >= first.turn && turn !== own.turn : turn > own.turn && undoneTurn === null;
    this.own = own;
    this.#others = all.filter(matters);
  }

  /** Journals list their products in different orders, so they are sorted in a temporary table. */
  async stage(session: Db, breathe: Breathe): Promise<void> {
    if (this.#others.length === 0) return;
    await createTemporaryTables(session, {
      overlaps: [like('products', 'key, name as step'), 'key'],
    });
    const ids = new Set<string>();
    for await (const entries of entriesOf(session, this.own))
      for (const { productId } of entries) ids.add(productId);
    for (const other of this.#others) {
      for await (const entries of entriesOf(session, other)) {
        const rows = entries
          .filter(({ productId }) => ids.has(productId))
          .map((entry) => ({ key: entry.key, step: JSON.stringify({ ...entry, ...other }) }));
        await insertRows(session, 'staged_overlaps', rows);
        await breathe();
      }
    }
  }

  /** By product id, the newest first. */
  async read(db: Db, keys: readonly number[]): Promise<Map<string, Step[]>> {
    const found = new Map<string, Step[]>();
    if (this.#others.length === 0 || keys.length === 0) return found;
    const { rows } = await sql<{ step: string }>`
      select step from staged_overlaps where key in (${sql.join(keys)})`.execute(db);
    const steps = rows.map(({ step }) => JSON.parse(step) as Step);
    for (const step of steps.sort((one, other) => other.turn - one.turn))
      found.set(step.productId, [...(found.get(step.productId) ?? []), step]);
    return found;
  }

  /** The import's changes of bases, each from what it was before the imports undone beneath it. */
  async *bases(db: Db): AsyncGenerator<BaseEntry[]> {
    const undone = new Map<string, BaseEntry[]>();
    const earlier = beneath(this.own, this.#others).filter(({ undoneTurn }) => undoneTurn !== null);
    for (const { importId } of earlier) {
      for await (const bases of readThrough(db, importId, 'bases'))
        for (const base of bases) undone.set(base.id, [...(undone.get(base.id) ?? []), base]);
    }
    for await (const bases of readThrough(db, this.own.importId, 'bases')) {
      yield bases.map((base) => ({
        ...base,
        old_terms: (undone.get(base.id) ?? []).reduce(
          (terms, older) => (older.terms === terms ? older.old_terms : terms),
          base.old_terms,
        ),
      }));
    }
  }
}
