import { MAX_SIZES } from '#domain/catalogue/product-limits.ts';
import { LONE_SIZE } from '#domain/catalogue/product.ts';
import { countsOf, isLone } from '#domain/catalogue/size-pairs.ts';
import { importMatchingMessages as text } from '#domain/messages/import-matching.ts';
import { parentAlias } from '../aliases.ts';
import { isOpen, shownNameOf, spellingFor } from './model.ts';
import type { Entry, Line, Slot, Target } from './model.ts';
import type { Cause, RowReport } from './row-report.ts';

const SIZES_NAMED = 5;

export interface Placing {
  report: RowReport;
  /** Those that several lines of the file carry, and that therefore identify none of them. */
  sharedBarcodes: ReadonlySet<string>;
}

export const hasOtherSku = (slot: Slot, line: Line): boolean =>
  line.sku !== '' && slot.sku !== '' && slot.sku !== line.sku;

export const isLoneTarget = ({ known }: Target): boolean =>
  known !== undefined && isLone(known.product);

/** Its SKU is the product's own, not that of a size. */
export const isParentLine = (line: Line, target: Target): boolean =>
  line.label === '' && line.sku !== '' && target.aliases.includes(parentAlias(line.sku));

export function sizeNeeded(target: Target): Cause {
  const names = target.slots.map(({ size, line }) => size?.name ?? line?.article.size ?? LONE_SIZE);
  const shown = names.slice(0, SIZES_NAMED);
  const message = text.errors.sizeNeeded(shownNameOf(target), shown, names.length > SIZES_NAMED);
  return { field: 'size', message };
}

/** Most lists stay at one item, and a first `push` would make room for seventeen. */
function extended<Item>(list: Item[], item: Item): Item[] {
  if (list.length === 0) return [item];
  list.push(item);
  return list;
}

function mention(target: Target, { name }: Entry): void {
  target.isListed = true;
  target.isRenamed ||= name !== '' && name !== target.name;
}

export function claim(slot: Slot, line: Line): void {
  slot.line = line;
  line.target = slot.target;
  mention(slot.target, line.entry);
  if (line.label === '') return;
  slot.label = line.label;
  slot.spelling = line.spelling;
}

function refuseRepeat(line: Line, first: Line, report: RowReport): void {
  const message = text.errors.articleRepeated(first.article.row);
  report.refuseLine(line, { field: line.label === '' ? 'name' : 'size', message });
}

export function claimWhole(target: Target, line: Line, report: RowReport): void {
  if (target.whole) {
    refuseRepeat(line, target.whole, report);
    return;
  }
  target.whole = line;
  line.target = target;
  mention(target, line.entry);
}

function claimOrRefuse(slot: Slot, line: Line, report: RowReport): void {
  const { target, size } = slot;
  const fits = !hasOtherSku(slot, line) || line.entry.isCertain || isParentLine(line, target);
  if (slot.line) refuseRepeat(line, slot.line, report);
  else if (fits) claim(slot, line);
  else {
    const message = text.errors.skuDiffers(shownNameOf(target), size?.sku ?? '');
    report.refuseLine(line, { field: 'sku', message });
  }
}

function addSlot(target: Target, line: Line, report: RowReport): void {
  const givesWay = isLoneTarget(target) && !target.slots[0]?.line;
  if (target.slots.length - Number(givesWay) >= MAX_SIZES) {
    report.refuseLine(line, { field: 'size', message: text.errors.tooManySizes(MAX_SIZES) });
    return;
  }
  const { label, sku, barcode } = line;
  const spelling = spellingFor(line);
  const slot = { label: label || LONE_SIZE, spelling, sku, barcode, target, line };
  target.slots = extended(target.slots, slot);
  claim(slot, line);
}

function slotByLabel({ slots }: Target, line: Line): Slot | undefined {
  const alike = slots.filter(({ spelling }) => spelling === line.spelling);
  const same = alike.find(({ label }) => label === line.label);
  const free = alike.find((slot) => !slot.line);
  // The product form lets two spellings of a size stand side by side, and so does our export.
  return same ?? free ?? (line.entry.listed.id === undefined ? alike[0] : undefined);
}

function slotsByBarcode({ slots }: Target, line: Line): Slot[] {
  if (line.barcode === '') return [];
  return slots.filter(
    (slot) => slot.barcode === line.barcode && !slot.line && !hasOtherSku(slot, line),
  );
}

/**
 * An export with no marks lists as many sizes as its product has. A new name in the place of one that
 * is gone, at its price or with its stock, is that size renamed.
 */
function slotByPlace({ slots, known }: Target, line: Line): Slot | undefined {
  const { listed, lines } = line.entry;
  if (!known || listed.id !== known.id || isLone(known.product)) return undefined;
  if (lines.length !== known.product.sizes.length) return undefined;
  if (lines.some(({ article }) => article.mark !== undefined)) return undefined;
  const at = lines.indexOf(line);
  const slot = slots[at];
  if (!slot?.size || slot.line || slot.sku !== '') return undefined;
  const { price, stock } = line.article;
  const hasItsStock = stock !== undefined && stock === countsOf(known.product)?.[at];
  return price === slot.size.price || hasItsStock ? slot : undefined;
}

function placeSized(target: Target, line: Line, { report, sharedBarcodes }: Placing): void {
  const [only, other] = sharedBarcodes.has(line.barcode) ? [] : slotsByBarcode(target, line);
  const named = slotByLabel(target, line) ?? (other ? undefined : only);
  const slot = named ?? slotByPlace(target, line);
  if (slot !== named) target.isRelabelled = true;
  if (slot) claimOrRefuse(slot, line, report);
  else addSlot(target, line, report);
}

function placeUnsized(target: Target, line: Line, { report }: Placing): void {
  const { slots, known } = target;
  const [only, other] = slotsByBarcode(target, line);
  const slot =
    (other ? undefined : only) ??
    slots.find(({ label }) => label === LONE_SIZE) ??
    (slots.length === 1 && !slots[0]?.line ? slots[0] : undefined);
  if (isParentLine(line, target) && !isLoneTarget(target)) claimWhole(target, line, report);
  else if (slot) claimOrRefuse(slot, line, report);
  else if (other) report.refuseLine(line, sizeNeeded(target));
  else if (!known || line.entry.lines.length > 1) addSlot(target, line, report);
  else claimWhole(target, line, report);
}

export function setHome(entry: Entry, target: Target): void {
  entry.home = target;
  target.entries = extended(target.entries, entry);
  mention(target, entry);
}

/** Gives each line that has no slot yet one in this target: by its size, by its barcode, or a new one. */
export function placeLines({ lines }: Entry, target: Target, placing: Placing): void {
  const sized = lines.filter((line) => line.label !== '' && isOpen(line));
  // A barcode must not take the size that a later line names.
  for (const line of sized) {
    const slot = slotByLabel(target, line);
    if (slot) claimOrRefuse(slot, line, placing.report);
  }
  for (const line of sized) if (isOpen(line)) placeSized(target, line, placing);
  for (const line of lines) if (isOpen(line)) placeUnsized(target, line, placing);
}
