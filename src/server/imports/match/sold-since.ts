import { formatDay } from '#domain/dates.ts';
import type { ImportField } from '#domain/import-fields.ts';
import { importMatchingMessages as text } from '#domain/messages/import-matching.ts';
import { SHARED_SHELF, totalStockOf } from '#domain/stock-movements.ts';
import { batchesOf } from '../../batches.ts';
import type { Db } from '../../db/tables.ts';
import type { Breathe } from '../../pace.ts';
import { findUnsellings } from '../../stock/latest-sales.ts';
import type { Movement } from '../../stock/movements.ts';
import type { MergeDraft } from './merge-draft.ts';
import type { Merged } from './merge.ts';
import { firstRowOf } from './model.ts';
import type { RowReport } from './row-report.ts';

const SHELVES_AT_ONCE = 500;

interface Cell {
  row: number;
  field: ImportField;
}

/** Where the file gives the stock of a product that has only one. */
function sharedCellOf({ entries, lines }: MergeDraft): Cell | undefined {
  const line = lines.find(({ article }) => article.stock !== undefined);
  if (line) return { row: line.article.row, field: 'stock' };
  const entry = entries.find(({ listed }) => listed.sharedStock !== undefined);
  return entry && { row: firstRowOf(entry), field: 'sharedStock' };
}

/** Finds the rows that put back what was sold since the file was made. They still have their way. */
export class SoldSince {
  readonly #rises: (Movement & Cell & { held: number })[] = [];

  add({ draft, after }: Merged): void {
    const { known } = draft.target;
    if (!known) return;
    const { key, version, product: before } = known;
    const note = (size: string, held = 0, given = 0, cell?: Cell): void => {
      if (!cell || given <= held) return;
      this.#rises.push({ key, version, size, held, change: given - held, ...cell });
    };
    if (typeof before.stock === 'number') {
      note(SHARED_SHELF, before.stock, totalStockOf(after.stock), sharedCellOf(draft));
    } else if (typeof after.stock !== 'number') {
      for (const [at, { size, line = draft.whole }] of draft.slots.entries()) {
        if (!size || !line) continue;
        const cell = { row: line.article.row, field: 'stock' } as const;
        note(size.name, before.stock[at], after.stock[at], cell);
      }
    }
  }

  async warn(db: Db, report: RowReport, breathe: Breathe): Promise<void> {
    for (const batch of batchesOf(this.#rises, SHELVES_AT_ONCE)) {
      for (const { row, field, held, change, since } of await findUnsellings(db, batch)) {
        const message = text.warnings.soldSince(held, change, formatDay(since));
        report.warn(row, { field, message });
      }
      await breathe();
    }
  }
}
