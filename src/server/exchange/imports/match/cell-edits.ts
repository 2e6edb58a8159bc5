import type { CleanProduct } from '#domain/catalogue/product-input.ts';
import type { ImportField } from '#domain/exchange/import-fields.ts';
import { importMergingMessages as text } from '#domain/messages/import-merging.ts';
import { outcomeOf } from '#domain/shared/three-way.ts';
import { cellsOf, printOf, printOfText } from '../../exports/prints.ts';
import type { Change } from '../plan.ts';
import { warning } from '../warning.ts';
import type { Merged } from './merge.ts';
import type { CellEdit } from './model.ts';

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
      if (outcomeOf({ before: seen, theirs: was, mine: is }) === 'clash')
        context.report.warn(row, { field: fieldOf(name), ...warning(text, 'overwritten') });
    }
  }
  return { version: target.exported.version, cells: JSON.stringify(applied) };
}
