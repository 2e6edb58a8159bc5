import { batchesOf } from '#server/platform/batches.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { ENTRIES_PER_PAGE, readPages, readThrough, type JournalEntry } from './journal.ts';

/** Reads a journal through, and finds entries again by their product's key, without holding them. */
export class Bookmarks {
  readonly #id: string;
  readonly #pages = new Map<number, { kind: 'created' | 'updated'; first: number; count: 1 }>();

  constructor(id: string) {
    this.#id = id;
  }

  async *readAll(db: Db): AsyncGenerator<JournalEntry[]> {
    for (const kind of ['created', 'updated'] as const) {
      let page = 0;
      for await (const entries of readThrough(db, this.#id, kind)) {
        for (const held of batchesOf(entries, ENTRIES_PER_PAGE)) {
          const mark = { kind, first: page++, count: 1 } as const;
          for (const { key } of held) this.#pages.set(key, mark);
        }
        yield entries;
      }
    }
  }

  async read(db: Db, keys: readonly number[]): Promise<JournalEntry[]> {
    const wanted = new Set(keys);
    const found: JournalEntry[] = [];
    for (const mark of new Set(keys.flatMap((key) => this.#pages.get(key) ?? []))) {
      const entries = await readPages(db, this.#id, mark.kind, mark);
      found.push(...entries.filter(({ key }) => wanted.has(key)));
    }
    return found;
  }
}
