import { importMatchingMessages as text } from '#domain/messages/import-matching.ts';
import { formatMoney, type Millimes } from '#domain/shared/money.ts';
import { MAX_PRICE } from '#domain/shared/typed-numbers.ts';
import type { Sale } from '../listed.ts';
import { warning } from '../warning.ts';
import { baseOf, carriedSaleOf, storedBaseOf } from './base.ts';
import type { MergeDraft } from './merge-draft.ts';
import type { Line, Slot } from './model.ts';
import { sizeNeeded } from './placing.ts';
import type { Cause } from './row-report.ts';
import { paidFor, salePriceIn, termsOf, wholePercentOf, type Terms } from './sales.ts';

const UNPRICED: Terms = { regular: 0, sale: 'none' };

function faultIn(terms: Terms, { context: { decimals } }: MergeDraft): Cause | undefined {
  const { regular, sale } = terms;
  const shown = (amount: Millimes): string => formatMoney(amount, decimals);
  if (regular < 0 || regular > MAX_PRICE)
    return { field: 'price', message: text.errors.priceOutOfRange(shown(regular)) };
  if (wholePercentOf(sale) !== undefined) return undefined;
  const paid = paidFor(terms, decimals);
  if (paid > regular)
    return { field: 'sale', message: text.errors.saleAbovePrice(shown(paid), shown(regular)) };
  if (paid > 0 || paid === regular) return undefined;
  return { field: 'sale', message: text.errors.saleTooDeep(shown(regular)) };
}

function checked(terms: Terms, line: Line, draft: MergeDraft): Terms {
  const fault = faultIn(terms, draft);
  if (fault) draft.refuseLine(line, fault);
  return terms;
}

/** A percent follows a new price. A sale price stays as long as it is below it. */
function saleAfter(was: Terms, regular: Millimes, line: Line, draft: MergeDraft): Sale {
  const price = salePriceIn(was.sale);
  if (price === undefined || regular === was.regular) return was.sale;
  const shown = formatMoney(price, draft.context.decimals);
  const said = warning(text.warnings, price < regular ? 'saleKept' : 'saleEnded', shown);
  draft.warn(line.article.row, { field: 'price', ...said });
  return price < regular ? was.sale : 'none';
}

/** A draft may wait for its price, and so may a new product from a file that has no prices. */
function mayLackPrice({ entry }: Line, { before, context }: MergeDraft): boolean {
  const { active } = entry.listed;
  return active === false || (!context.hasPriceColumn && (active ?? before?.active) !== true);
}

function lineTerms(
  line: Line,
  was: Terms | undefined,
  base: Terms | undefined,
  draft: MergeDraft,
): Terms {
  const { price, priceImpact, sale } = line.article;
  // A new combination that gives no difference is at the base price.
  if (price === undefined && base && (priceImpact !== undefined || !was)) {
    const regular = base.regular + (priceImpact ?? 0);
    return { regular, sale: sale ?? (was?.regular === regular ? was.sale : base.sale) };
  }
  const promotion = draft.before?.promotion ?? 0;
  const lone = draft.replaced?.size && termsOf(draft.replaced.size, promotion);
  if (price === undefined && !(was ?? lone)?.regular && salePriceIn(sale) !== undefined) {
    draft.refuseLine(line, { field: 'price', message: text.errors.priceMissingBesideSale });
    return UNPRICED;
  }
  if (was) {
    const regular = price ?? was.regular;
    return { regular, sale: sale ?? saleAfter(was, regular, line, draft) };
  }
  const regular = price ?? lone?.regular;
  if (regular === undefined && !mayLackPrice(line, draft))
    draft.refuseLine(line, { field: 'price', message: text.errors.priceMissing });
  const inherited = lone && lone.regular === regular ? lone.sale : { percent: promotion };
  return { regular: regular ?? 0, sale: sale ?? inherited };
}

/** What a line about the whole product does to each size that no other line names. */
function wholeTerms(
  line: Line,
  others: readonly Terms[],
  draft: MergeDraft,
): (was: Terms) => Terms {
  const { price, sale } = line.article;
  const base = storedBaseOf(draft.target);
  if (base) {
    const regular = price ?? base.regular;
    const carried = sale && carriedSaleOf({ regular, sale });
    return (was) => {
      const shifted = was.regular + regular - base.regular;
      return { regular: shifted, sale: carried ?? (price ? shiftedSale(was, shifted) : was.sale) };
    };
  }
  const regulars = new Set(others.map(({ regular }) => regular));
  const isOnePrice = regulars.size === 1;
  const isClear = (price === undefined || regulars.has(price)) && salePriceIn(sale) === undefined;
  if (!isOnePrice && !isClear) draft.refuseLine(line, sizeNeeded(draft.target));
  return (was) => {
    const regular = isOnePrice ? (price ?? was.regular) : was.regular;
    return { regular, sale: sale ?? saleAfter(was, regular, line, draft) };
  };
}

function shiftedSale(was: Terms, regular: Millimes): Sale {
  return regular === was.regular ? was.sale : carriedSaleOf(was);
}

function addsToBase({ lines, target, context }: MergeDraft): boolean {
  if (context.source === 'prestashopCombinations' && target.base !== undefined) return true;
  return lines.some(({ article }) => (article.priceImpact ?? article.weightImpact) !== undefined);
}

/** The terms of each size, and the base price to store, if the file tells one. */
export function mergePrices(draft: MergeDraft): { terms: Terms[]; base?: Terms } {
  const { slots, whole, before, target, context } = draft;
  const wasOf = ({ size }: Slot): Terms | undefined =>
    size && termsOf(size, before?.promotion ?? 0);
  const base = addsToBase(draft) ? baseOf(target, context.decimals) : undefined;
  const others = whole ? slots.flatMap((slot) => (slot.line ? [] : (wasOf(slot) ?? []))) : [];
  const overAll = whole && wholeTerms(whole, others, draft);
  const terms = slots.map((slot) => {
    const was = wasOf(slot);
    if (slot.line) return checked(lineTerms(slot.line, was, base, draft), slot.line, draft);
    return overAll && was ? checked(overAll(was), whole, draft) : (was ?? UNPRICED);
  });
  return { terms, base: base ?? toldBase(draft, terms) };
}

function toldBase(
  { whole, slots, target, context }: MergeDraft,
  terms: Terms[],
): Terms | undefined {
  const stored = storedBaseOf(target);
  if (whole && stored) {
    const { price = stored.regular, sale = stored.sale } = whole.article;
    return { regular: price, sale };
  }
  const isProductRow = slots.length === 1 && slots[0]?.line?.label === '';
  return context.source === 'prestashop' && isProductRow ? terms[0] : undefined;
}
