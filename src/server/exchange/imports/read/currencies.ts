import { fold } from '#domain/shared/text.ts';

/** What is written for a currency, when it is not that currency's usual sign. */
const SPELLINGS: [RegExp, string][] = [
  [/^eur/, '€'],
  [/^(?:us|dollar)/, '$'],
  [/^gbp/, '£'],
  [/^(?:dh|dirham)/, 'MAD'],
];
const WORDS =
  'eur|euros?|usd|dollars?|gbp|chf|cad|mad|dhs?|dirhams?|dzd|da|lyd|egp|aed|sar|cny|rmb|f?cfa|xof';
const FOREIGN = new RegExp(
  `(?:\\bus ?)?\\p{Sc}|(?<!\\p{L})(?:${WORDS})(?!\\p{L})|يورو|دولار`,
  'iu',
);
const DINARS = /(?<!\p{L})(?:dt|tnd|dinars?|د\.?ت|دينار)(?!\p{L})/iu;

/** The currency other than the dinar that a header, a cell or a number's format names. */
export function foreignCurrencyIn(text: string): string | undefined {
  const written = FOREIGN.exec(text)?.[0];
  if (written === undefined) return undefined;
  return SPELLINGS.find(([spelling]) => spelling.test(fold(written)))?.[1] ?? written.toUpperCase();
}

/** In a title, `Tarif en euros` names a currency, and `Euro Pet` only a firm. */
export function foreignCurrencyAnnounced(title: string): string | undefined {
  const named = title.match(/(?<=\b(?:en|in|devise|monnaie|currency)\s{0,2}:?\s|\()\S+|€/gi);
  return namesDinars(title) ? undefined : foreignCurrencyIn(named?.join(' ') ?? '');
}

export const withoutForeignCurrency = (text: string): string => text.replace(FOREIGN, ' ').trim();

export const namesDinars = (text: string): boolean => DINARS.test(text);

export const namesCurrency = (text: string): boolean => DINARS.test(text) || FOREIGN.test(text);
