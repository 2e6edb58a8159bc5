import { isDeepStrictEqual } from 'node:util';
import { byFreeText, type FreeTexts } from '#domain/catalogue/product-fields.ts';
import { MAX_CATEGORIES } from '#domain/catalogue/product-limits.ts';
import { opaqueColor, type Pictured } from '#domain/catalogue/product.ts';
import type { ImportField } from '#domain/exchange/import-fields.ts';
import { importMatchingMessages as text } from '#domain/messages/import-matching.ts';
import { visibleText } from '#domain/shared/text.ts';
import type { ListedProduct } from '../listed.ts';
import { warning, type Warning } from '../warning.ts';
import type { MergeDraft } from './merge-draft.ts';
import { firstRowOf, type Entry } from './model.ts';

const UNKNOWN_NAMED = 5;

export interface Told<Value> {
  entry: Entry;
  value: Value;
}

/** What the first row to say so says of the whole product. */
export function told<Value>(
  draft: MergeDraft,
  field: ImportField,
  valueOf: (listed: ListedProduct) => Value | undefined,
  entries: readonly Entry[] = draft.entries,
): Told<Value> | undefined {
  let first: Told<Value> | undefined;
  for (const entry of entries) {
    const value = valueOf(entry.listed);
    if (value === undefined) continue;
    if (!first) first = { entry, value };
    else if (!isDeepStrictEqual(value, first.value)) {
      const said = warning(text.warnings, 'overruled', firstRowOf(first.entry));
      draft.warn(firstRowOf(entry), { field, ...said });
    }
  }
  return first;
}

/** Spaces and line endings alone are no change. */
function textOver(kept: string | undefined, listed: string | undefined): string {
  if (listed === undefined || kept === undefined) return (listed ?? kept ?? '').trim();
  return listed === kept || visibleText(listed) === visibleText(kept) ? kept : listed.trim();
}

/** A supplier's list names each size as an article of its own, which must not rename the product. */
function namesProduct(entry: Entry, { target, slots, whole }: MergeDraft): boolean {
  if (entry.lines.some((line) => line.target && line.target !== target && !line.isRefused))
    return entry.isCertain;
  if (slots.length <= 1 || entry.aliases.length > 0 || whole?.entry === entry) return true;
  if (entry.lines.some(({ label }) => label !== '')) return true;
  return slots.every(({ line }) => line?.entry.name === entry.name);
}

/** A row that is only known by its name has no say in how that is written. */
const hasReference = ({ aliases, lines }: Entry): boolean =>
  aliases.length > 0 || lines.some(({ sku, barcode }) => sku !== '' || barcode !== '');

export function mergeName(draft: MergeDraft): string {
  const { before, target, entries } = draft;
  const named = entries.filter(({ name }) => name !== '');
  if (!before) return textOver(undefined, named[0]?.listed.name);
  if (named.every(({ listed }) => listed.name === before.name)) return before.name;
  const speakers = named.filter((entry) => namesProduct(entry, draft));
  const first = told(draft, 'name', ({ name }) => name, speakers);
  const isRespelt = first?.entry.name === target.name && !hasReference(first.entry);
  const name = isRespelt ? before.name : textOver(before.name, first?.value);
  const heard = new Set(speakers);
  for (const entry of named) {
    if (heard.has(entry) || entry.name.startsWith(target.name)) continue;
    draft.warn(firstRowOf(entry), { field: 'name', ...warning(text.warnings, 'nameKept', name) });
  }
  return name;
}

export function mergeFreeTexts(draft: MergeDraft): FreeTexts {
  return byFreeText((name) =>
    textOver(draft.before?.[name], told(draft, name, (listed) => listed[name])?.value),
  );
}

/** Unknown categories send a product to the fallback only when it would have no other. */
export function mergeCategories(draft: MergeDraft, row: number, needsOne: boolean): string[] {
  const { categories } = draft.context;
  const kept = draft.before?.category ?? [];
  const first = told(draft, 'category', (listed) => listed.categories);
  const { found, unknown } = categories.sort(first?.value ?? []);
  if (first && found.length > MAX_CATEGORIES) {
    const message = text.errors.tooManyCategories(MAX_CATEGORIES);
    draft.refuseEntry(first.entry, { field: 'category', message });
  }
  const isSame = found.length === kept.length && found.every((name) => kept.includes(name));
  const own = found.length === 0 || isSame ? kept : found;
  const isHomeless = own.length === 0 && (needsOne || unknown.length > 0);
  const fallback = isHomeless ? categories.fallback : undefined;
  const category = fallback === undefined ? own : [fallback];
  const warn = (said: Warning): void =>
    draft.warn(first ? firstRowOf(first.entry) : row, { field: 'category', ...said });
  if (unknown.length > 0)
    warn(
      warning(
        text.warnings,
        'categoryUnknown',
        unknown.slice(0, UNKNOWN_NAMED),
        category,
        category !== kept,
      ),
    );
  else if (fallback !== undefined) warn(warning(text.warnings, 'categoryMissing', fallback));
  return category;
}

/** The pictures themselves are matched later. */
export function mergeColorChoice(draft: MergeDraft): Pictured {
  const { images = [], imagesColors = [], hasColors = false } = draft.before ?? {};
  const first = told(draft, 'hasColors', (listed) => listed.hasColors);
  if (!first || first.value === hasColors) return { images, imagesColors, hasColors };
  if (!first.value) {
    const isShown = (_: string, at: number): boolean => images[at] !== '';
    const gallery = { images: images.filter(isShown), imagesColors: imagesColors.filter(isShown) };
    return { ...gallery, hasColors: false };
  }
  const areDistinct = new Set(imagesColors.map(opaqueColor)).size === imagesColors.length;
  if (!areDistinct && first.entry.listed.pictures.length === 0)
    draft.warn(firstRowOf(first.entry), {
      field: 'hasColors',
      ...warning(text.warnings, 'colorsRepeated'),
    });
  return { images, imagesColors, hasColors: areDistinct };
}
