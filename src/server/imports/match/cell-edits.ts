import type { ImportField } from '#domain/import-fields.ts';
import { importMergingMessages as text } from '#domain/messages/import-merging.ts';
import type { CleanProduct } from '#domain/product-input.ts';
import { cellsOf, printOf, printOfText, type CellName } from '../../exports/prints.ts';
import type { Change } from '../plan.ts';
import type { Merged } from './merge.ts';

/** A cell of our own export that the owner changed. */
export interface CellEdit {
  name: CellName | 'size';
  /** It names the cell among its product's, wherever its row is moved. */
  key: string;
  row: number;
  /** The place of its size in the product. */
  at: number;
  /** The print of the value that the owner changed it from. */
  seen: string;
  /** The prints of a stock's figure, and of what it comes to with the movements since. */
  stock?: { typed: string; wanted: string };
}

export const fieldOf = (name: CellEdit['name']): ImportField =>
  name === 'categories' ? 'category' : name;

function printIn(product: CleanProduct, { name, at }: CellEdit): string {
  if (name === 'size') return printOfText(product.sizes[at]?.name ?? '');
  return printOf(cellsOf(product, at), name);
}

/** Warns where the file replaces what the shop had changed too, and answers what it has applied. */
export function reviewEdits({ draft, after }: Merged): Change['exportEdits'] {
  const { before, target, context } = draft;
  if (!before || !target.exported || target.exported.edits.length === 0) return undefined;
  const applied: Record<string, string> = {};
  for (const edit of target.exported.edits) {
    const { name, key, row, seen, stock } = edit;
    const [was, is] = [printIn(before, edit), printIn(after, edit)];
    if (stock) {
      if (is === stock.wanted && !context.report.isRefused(row)) applied[key] = stock.typed;
    } else if (is !== was) {
      applied[key] = is;
      if (was !== seen)
        context.report.warn(row, { field: fieldOf(name), message: text.overwritten });
    }
  }
  return { version: target.exported.version, cells: JSON.stringify(applied) };
}
