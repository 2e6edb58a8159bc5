import type { CatalogueImport } from '#api/schema.d.ts';
import { JOURNAL_DAYS, oldestJournalAt } from '#domain/exchange/import-undo.ts';
import { importWritingMessages } from '#domain/messages/import-writing.ts';
import { importMessages as messages } from '#domain/messages/import.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { Page, type Paging } from '#server/platform/http/answers.ts';
import { conflict } from '#server/platform/http/refusals.ts';
import type { Shop } from '#server/platform/shop.ts';
import {
  listRecords,
  readRecord,
  reportOfRecord,
  summaryOf,
  toImport,
  type Summary,
} from './records.ts';
import type { Report } from './report.ts';
import type { ImportRow } from './tables.ts';
import { Work } from './work.ts';
import { undoImport } from './write/undo.ts';

type Undone = NonNullable<Summary['undone']> & { notes: string[] };

/** Another process may have undone it meanwhile. */
async function markUndone(trx: Db, row: ImportRow, { notes, ...undone }: Undone): Promise<void> {
  const summary: Summary = { ...summaryOf(row), undone, notes };
  const marked = await trx
    .updateTable('imports')
    .set({ status: 'undone', summary: JSON.stringify(summary) })
    .where('id', '=', row.id)
    .where('status', '=', 'applied')
    .returning('id')
    .executeTakeFirst();
  if (!marked) throw conflict('import_undone', messages.alreadyUndone);
}

/** The imports that were applied, and their undoing. */
export class History {
  readonly #shop: Shop;
  /** Ended work stays, so that a row read just before its commit is not shown as `applied`. */
  readonly #undoings = new Map<string, Work>();

  constructor(shop: Shop) {
    this.#shop = shop;
  }

  async list(paging: Paging): Promise<Page<CatalogueImport>> {
    const { rows, total } = await listRecords(this.#shop.db, paging);
    return new Page(
      rows.map((row) => this.#describe(row)),
      total,
    );
  }

  async read(id: string): Promise<CatalogueImport> {
    return this.#describe(await readRecord(this.#shop.db, id));
  }

  /** It goes by the date, so an expired list reads the same before and after it is deleted. */
  async report(id: string): Promise<Report> {
    const row = await readRecord(this.#shop.db, id);
    if (this.#hasExpired(row)) throw conflict('import_expired', messages.expired(JOURNAL_DAYS));
    return reportOfRecord(this.#shop.db, row);
  }

  async startUndoing(id: string, by: string): Promise<CatalogueImport> {
    const shop = this.#shop;
    const row = await readRecord(shop.db, id);
    const { created, updated } = summaryOf(row).counts;
    if (created + updated === 0) throw conflict('nothing_to_undo', messages.nothingToUndo);
    if (this.#describe(row).status === 'applied') {
      if (this.#hasExpired(row)) {
        throw conflict('undo_expired', importWritingMessages.undoExpired(JOURNAL_DAYS));
      }
      const work = new Work(shop, 'writing', async (watch) => {
        const within = (trx: Db, undone: Undone): Promise<void> => markUndone(trx, row, undone);
        await undoImport(shop, id, { by, within, ...watch });
      });
      this.#undoings.set(id, work);
    }
    return this.#describe(row);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#undoings.values()].map((work) => work.stop()));
  }

  #hasExpired(row: ImportRow): boolean {
    return row.created_at < oldestJournalAt(this.#shop.now());
  }

  #describe(row: ImportRow): CatalogueImport {
    const recorded = toImport(row);
    const work = this.#undoings.get(row.id);
    if (!work || row.status === 'undone') return recorded;
    const { failure, progress } = work;
    return failure === undefined
      ? { ...recorded, status: 'undoing', progress }
      : { ...recorded, failure };
  }
}
