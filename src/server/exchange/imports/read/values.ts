import { MAX_SKU_LENGTH, MAX_WEIGHT_GRAMS } from '#domain/catalogue/product-limits.ts';
import { readingMessages } from '#domain/messages/import-reading.ts';
import { sheetMessages } from '#domain/messages/sheets.ts';
import { formatMoney, toMillimes, type Millimes } from '#domain/shared/money.ts';
import { fold, toLatinDigits, visibleText } from '#domain/shared/text.ts';
import { MAX_PRICE, MAX_STOCK, parseAmount, parseDecimal } from '#domain/shared/typed-numbers.ts';
import { excerptOf, faultOf, readAmount, readReference } from '#server/platform/sheets/cells.ts';
import type { Cell } from '#server/platform/sheets/rows.ts';
import { warning, type Warning } from '../warning.ts';

/** A cause refuses the row. A caution goes with a value that was not taken quite as written. */
export type Outcome<Value> = { value: Value; caution?: Warning } | { cause: string };

const messages = readingMessages.cell;

const MAX_NUMBER_LENGTH = 40;

const wordSet = (words: string): Set<string> => new Set(words.split(','));
const YES = wordSet(
  '1,oui,o,vrai,yes,y,true,x,✓,✔,actif,active,activee,affiche,enabled,publie,publiee,published,publish,visible,en ligne,en vente,disponible',
);
const NO = wordSet(
  '0,-1,non,n,faux,no,false,inactif,inactive,desactive,desactivee,disabled,brouillon,draft,archive,archivee,archived,prive,privee,private,pending,en attente,future,planifie,trash,corbeille,masque,masquee,cache,cachee,invisible,hidden,unlisted,non repertorie,unpublished,non publie,hors ligne',
);

export function flagOf(text: string): boolean | undefined {
  const word = fold(text.slice(0, MAX_NUMBER_LENGTH)).replace(/^'|[.,]0*$/g, '');
  return YES.has(word) || (NO.has(word) ? false : undefined);
}

export function readFlag(cell: Cell): Outcome<boolean> {
  const value = flagOf(cell.text);
  if (value !== undefined) return { value };
  return faultOf(cell) ?? { cause: messages.notAFlag(excerptOf(cell)) };
}

export function within(most: number, value: string): Outcome<string> {
  return value.length > most ? { cause: messages.tooLong(most) } : { value };
}

/** What is left of `6,19E+12` once a spreadsheet has read it back as a number. */
const ROUNDED_NUMBER = /^(?=\d{12})[1-9]\d{0,5}0+$/;

/** A SKU or an identifier. A leading apostrophe only told a spreadsheet to keep the zeros. */
export function readIdentifier(cell: Cell): Outcome<string> {
  if (cell.kind === 'number' && ROUNDED_NUMBER.test(cell.text))
    return { cause: sheetMessages.cell.rounded(cell.text) };
  const read = readReference({ ...cell, text: cell.text.replace(/^'(?=\d)/, '') });
  return 'cause' in read ? read : within(MAX_SKU_LENGTH, visibleText(read.value));
}

/** Digits that a number format grouped, or gave decimals. */
const FORMATTED_DIGITS = /^(\d[\d ]{7,}|\d{1,3}(?:,\d{3}){2,}|\d{1,3}(?:\.\d{3}){2,})(?:[.,]0+)?$/;

export function readBarcode(cell: Cell): Outcome<string> {
  const read = readIdentifier(cell);
  if ('cause' in read) return read;
  return { value: FORMATTED_DIGITS.exec(read.value)?.[1]?.replace(/\D/g, '') ?? read.value };
}

const MANY_DECIMALS = /^-?\d{1,9}[.,]\d{4,}$/;

/** It may be negative. `mayRound` is for amounts that a program computed, as a formula's are. */
export function readMoney(cell: Cell, mayRound = cell.kind === 'number'): Outcome<Millimes> {
  const read = readAmount(cell);
  if ('value' in read)
    return Math.abs(read.value) > MAX_PRICE ? { cause: messages.priceTooHigh(cell.text) } : read;
  const digits = cell.kind === 'number' ? String(cell.value) : cell.text;
  if (!MANY_DECIMALS.test(digits)) return read;
  const dinars = Number(digits.replace(',', '.'));
  const value = toMillimes(dinars);
  const isBinaryNoise = Math.abs(dinars * 1000 - value) < 1e-6;
  if (isBinaryNoise) return { value };
  return mayRound
    ? { value, caution: warning(messages, 'rounded', excerptOf(cell), formatMoney(value)) }
    : read;
}

export function notNegative(read: Outcome<Millimes>, cell: Cell): Outcome<Millimes> {
  return 'value' in read && read.value < 0 ? { cause: messages.negativePrice(cell.text) } : read;
}

const COUNT = /^([-−–+(]?) ?(\d[\d .,]*?) ?(?:\)|u|unites?|units?|pcs?|pieces?)?\.?$/;
const SOLD_OUT = /^(?:(?:en )?rupture(?: de stock)?|epuisee?|out of stock|sold out|not stocked)$/;
export const THOUSANDS_OR_DECIMALS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** It may be negative. */
export function readCount(cell: Cell): Outcome<number> {
  if (/^\d{1,6}$/.test(cell.text)) return { value: Number(cell.text) };
  const text = fold(excerptOf(cell));
  if (SOLD_OUT.test(text)) return { value: 0 };
  const [, sign = '', digits = ''] = COUNT.exec(text.replace(/^(.+)-$/, '-$1')) ?? [];
  if (cell.kind === 'text' && THOUSANDS_OR_DECIMALS.test(digits))
    return { cause: messages.unclearCount(cell.text) };
  const count = (parseAmount(digits) ?? NaN) / 1000;
  if (!Number.isInteger(count))
    return faultOf(cell) ?? { cause: messages.notACount(excerptOf(cell)) };
  if (count > MAX_STOCK) return { cause: messages.countTooHigh(cell.text) };
  return { value: sign === '' || sign === '+' ? count : 0 - count };
}

const WEIGHT_UNITS: [RegExp, number][] = [
  [/(?:^|[^a-z])(?:kgs?|kilos?|kilogrammes?)$/, 1000],
  [/(?:^|[^a-z])(?:g|grs?|grammes?|grams?)$/, 1],
  [/(?:^|[^a-z])lbs?$/, 453.59237],
  [/(?:^|[^a-z])oz$/, 28.349523],
];

/** The grams in the unit that ends a folded text. */
export function weightUnitOf(text: string): number | undefined {
  return WEIGHT_UNITS.find(([unit]) => unit.test(text))?.[1];
}

const VOLUME = /^[\d\s.,x×*]+(?:[mc]?l|litres?|liters?)$/;
const PACK = /^(\d{1,3})\s?[x×*]\s?([\d.,]+\s?[a-z]+)$/;

/** In whole grams, and 0 for a volume. `columnUnit` is the grams in a number that names no unit. */
export function readWeight(cell: Cell, columnUnit: number, isUngrouped = false): Outcome<number> {
  const text = toLatinDigits(excerptOf(cell)).toLowerCase();
  if (VOLUME.test(text)) return { value: 0, caution: warning(messages, 'volume', cell.text) };
  const [, count, each] = PACK.exec(text) ?? [];
  if (each !== undefined) {
    const one = readWeight({ kind: 'text', text: each }, columnUnit);
    if ('value' in one && one.value * Number(count) <= MAX_WEIGHT_GRAMS)
      return { value: one.value * Number(count) };
  }
  const ownUnit = weightUnitOf(text);
  const digits = ownUnit === undefined ? text : text.replace(/[a-z]+$/, '').trim();
  const unit = ownUnit ?? columnUnit;
  if (unit === 1 && !isUngrouped && cell.kind === 'text' && THOUSANDS_OR_DECIMALS.test(digits))
    return { cause: messages.unclearCount(cell.text) };
  const weight = parseDecimal(digits.replace(/^[.,]/, '0.'), 0, MAX_WEIGHT_GRAMS / unit);
  if (weight !== undefined) return { value: Math.round(weight * unit) };
  return faultOf(cell) ?? { cause: messages.notAWeight(excerptOf(cell)) };
}
