import { visibleText } from '#domain/shared/text.ts';
import { decodeEntities, plainText } from './html-text.ts';
import type { Source } from './platforms.ts';

/** How a program writes texts and lists in its cells. */
export interface Dialect {
  /** What its identifiers are prefixed with in an alias. */
  platform: string;
  name: (text: string) => string;
  description: (text: string) => string;
  options: (text: string) => string[];
  categories: (text: string) => string[];
  pictures: (text: string) => string[];
}

const decodedLine = (text: string): string => visibleText(decodeEntities(text));
const trimmed = (texts: string[]): string[] => texts.map((text) => text.trim());
const filled = (texts: string[]): string[] => texts.map(visibleText).filter(Boolean);

/** A comma inside an address, as in `w_100,h_100`, parts nothing. */
const BETWEEN_PICTURES = /[|;\r\n]|,(?=\s|https?:)|(?<=\.[a-z]{3,4}),|\s(?=https?:\/\/)/i;
/** Where a platform puts what has no category. */
const NO_CATEGORY = /^(?:uncategori[sz]ed|non class[ée]|home|accueil|root|racine)$/i;

/** What a platform calls the one variant of a product that has no options. */
const NO_OPTION = /^(?:default(?: title)?|titre par défaut)$/i;

const categoriesBetween =
  (separator: RegExp) =>
  (text: string): string[] =>
    filled(decodeEntities(text).split(separator)).filter((name) => !NO_CATEGORY.test(name));

const PLAIN: Dialect = {
  platform: 'sheet',
  name: decodedLine,
  description: plainText,
  options: (text) => filled([text]).filter((option) => !NO_OPTION.test(option)),
  categories: categoriesBetween(/[,;|>›»/_\r\n]|\s[-–]\s/),
  pictures: (text) => trimmed(text.split(BETWEEN_PICTURES)).filter(Boolean),
};

const OWN: Dialect = {
  ...PLAIN,
  name: (text) => text,
  description: (text) => text.replace(/\r\n?/g, '\n'),
  options: (text) => [text],
  categories: (text) => filled(text.split(',')),
  // A blank keeps the next pictures level with their colours.
  pictures: (text) => trimmed(text.split(/(?<!\S)\||\|(?=\s|$|\/|https?:)/)),
};

/** Every theme has its own. One is told from a `[note]` by an underscore, a setting or a slash. */
const SHORTCODE = /\[(?:\/[a-z]|[a-z]+_|[a-z-]+ [\w-]+=|caption|gallery|embed)[^[\]]*\]/g;
const unescapeCommas = (text: string): string => text.replaceAll('\\,', ',');

const WOOCOMMERCE: Dialect = {
  ...PLAIN,
  platform: 'woocommerce',
  name: (text) => visibleText(plainText(text)),
  description: (text) =>
    plainText(
      text
        .replace(/\\\\n|\r?\\n/g, (escape) => (escape === '\\\\n' ? '\\n' : '\n'))
        .replace(SHORTCODE, ''),
      { keepsBreaks: true },
    ),
  options: (text) => filled([decodeEntities(unescapeCommas(text))]),
  categories: (text) => categoriesBetween(/(?<!\\),|>/)(text).map(unescapeCommas),
};

const SHOPIFY: Dialect = { ...PLAIN, platform: 'shopify' };

const POSITION = /:\s?\d+\s?(?:[;,|]|$)/;

const PRESTASHOP: Dialect = {
  ...PLAIN,
  platform: 'prestashop',
  // The comma of `1,5 kg:0, Poulet:1` is told from the separator by the positions.
  options: (text) => filled(text.split(POSITION.test(text) ? POSITION : /;|,(?!\d)/)),
  categories: categoriesBetween(/[,;|>/]/),
};

export const DIALECTS: Record<Source, Dialect> = {
  animalerie: OWN,
  woocommerce: WOOCOMMERCE,
  shopify: SHOPIFY,
  prestashop: PRESTASHOP,
  prestashopCombinations: PRESTASHOP,
  plain: PLAIN,
};
