import { isParentAlias, parentAlias } from '../aliases.ts';
import { isOpen, type Entry, type Line, type Target } from './model.ts';
import { hasOtherSku, isLoneTarget, isParentLine } from './placing.ts';

// Two different SKUs are never the same article, whatever else they have in common.

function hasOtherParent(parents: readonly string[], { aliases }: Target): boolean {
  const known = aliases.filter(isParentAlias);
  return parents.length > 0 && known.length > 0 && !parents.some((one) => known.includes(one));
}

function namesOtherSku(line: Line, target: Target): boolean {
  const { slots } = target;
  if (line.label !== '')
    return slots.some((slot) => slot.spelling === line.spelling && hasOtherSku(slot, line));
  if (isParentLine(line, target)) return false;
  if (slots.length === 1) return slots.some((slot) => hasOtherSku(slot, line));
  return hasOtherParent([parentAlias(line.sku)], target);
}

/** Enough to set an alias aside. `except` is a line that is known to fit. */
export function contradicts(entry: Entry, target: Target, except?: Line): boolean {
  return (
    hasOtherParent(entry.aliases.filter(isParentAlias), target) ||
    entry.lines.some(
      (line) => line !== except && line.sku !== '' && isOpen(line) && namesOtherSku(line, target),
    )
  );
}

/** A name alone does not make a referenced article the parent of others, nor one of its sizes. */
export function isAnotherArticle(entry: Entry, target: Target): boolean {
  const referenced = entry.lines.filter(({ sku }) => sku !== '');
  if (!target.slots.some(({ sku }) => sku !== '')) return false;
  if (isLoneTarget(target)) return referenced.length > 0 || entry.aliases.some(isParentAlias);
  return referenced.some(({ label }) => label === '');
}
