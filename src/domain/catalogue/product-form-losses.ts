// What a save would drop of the stock, the codes and the typing. The form asks before it does.
import { adminProductMessages } from '#domain/messages/admin-product.ts';
import { fold } from '#domain/shared/text.ts';
import { parseWhole } from '#domain/shared/typed-numbers.ts';
import { draftOf, isFilled, type StoredProduct } from './product-draft.ts';
import {
  blankSize,
  countsStockBySize,
  formOf,
  hasSizes,
  inputOf,
  isComplete,
  totalSizeStock,
  type ProductForm,
  type SizeFields,
} from './product-form.ts';
import { keptRows } from './product-input.ts';
import { LONE_SIZE } from './product.ts';

const text = adminProductMessages.losses;

/** The rows whose codes and stock the save keeps. With no size, that is the first. */
function savedRowsOf(form: ProductForm): SizeFields[] {
  return keptRows(draftOf(inputOf(form))).flatMap(({ index }) => form.sizes[index] ?? []);
}

/** What a dropped row holds that no saved row takes over. */
function belongingsOf(row: SizeFields, saved: readonly SizeFields[], form: ProductForm): string[] {
  const isLost = (part: 'sku' | 'barcode' | 'weight'): boolean =>
    isFilled(row[part]) && !saved.some((kept) => fold(kept[part]) === fold(row[part]));
  const units = countsStockBySize(form) ? parseWhole(row.stock, 1, Infinity) : undefined;
  return [
    units !== undefined && text.units(units),
    isLost('sku') && text.sku(row.sku.trim()),
    isLost('barcode') && text.barcode(row.barcode.trim()),
    isLost('weight') && text.weight,
  ].filter((belonging) => belonging !== false);
}

function lostSizes(form: ProductForm, stored: StoredProduct): string[] {
  const saved = savedRowsOf(form);
  const loaded = formOf(stored).sizes;
  return stored.sizes.flatMap((name, at) => {
    const row = form.sizes.find(({ origin }) => origin === name);
    const held = belongingsOf(loaded[at] ?? blankSize(at), saved, form);
    const isSaved = row !== undefined && saved.includes(row);
    if (name === LONE_SIZE && stored.sizes.length === 1) {
      return !isSaved && held.length > 0 ? text.loneSize(held) : [];
    }
    if (hasSizes(form) && isSaved) return [];
    if (row && !isComplete(row) && (isFilled(row.name) || isFilled(row.price))) {
      return text.halfCleared(name, held);
    }
    // Removing or clearing a row that holds nothing says enough.
    return held.length > 0 ? text.size(name, held) : [];
  });
}

/** New rows that are dropped with what was typed in them. */
function lostRows(form: ProductForm): string[] {
  const saved = savedRowsOf(form);
  return form.sizes.flatMap((row, at) => {
    if (saved.includes(row) || row.origin !== undefined) return [];
    const held = belongingsOf(row, saved, form);
    return held.length > 0 ? text.row(at + 1, held) : [];
  });
}

function lostBySwitch(form: ProductForm, { sizesStock, countInStock }: StoredProduct): string[] {
  if (countInStock === 0) return [];
  if (countsStockBySize(form)) {
    const total = totalSizeStock(form);
    return !sizesStock && total < countInStock ? [text.split(countInStock, total)] : [];
  }
  return (sizesStock?.length ?? 0) > 1 ? [text.pooled(form.countInStock.trim())] : [];
}

/** One sentence for each loss. */
export function lossesOf(form: ProductForm, stored: StoredProduct): string[] {
  return [...lostSizes(form, stored), ...lostRows(form), ...lostBySwitch(form, stored)];
}
