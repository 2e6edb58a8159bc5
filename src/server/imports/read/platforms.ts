import type { ImportField } from '#domain/import-fields.ts';
import { catalogueExportMessages } from '#domain/messages/catalogue-export.ts';
import type { Listing } from '../listed.ts';
import { headerKey, keys, PLAIN_RULES, rule, type HeaderRule } from './headers.ts';

export type Source = Listing['source'];

interface Platform {
  source: Source;
  /** Its file has a header for each of these. */
  marks: RegExp[];
  /** A sheet made by hand may have those headers too. */
  isVague?: boolean;
  rules: HeaderRule[];
}

const plain = (...fields: ImportField[]): HeaderRule[] =>
  PLAIN_RULES.filter(([field]) => fields.includes(field));

const own = (column: keyof typeof catalogueExportMessages.columns): string =>
  headerKey(catalogueExportMessages.columns[column]);

const CODES_AND_STOCK = plain('sku', 'barcode', 'stock');
const BASICS = [
  ...CODES_AND_STOCK,
  ...plain('name', 'price', 'summary', 'description', 'weight', 'saleStart', 'saleEnd'),
];

const PRESTASHOP_ID = 'id|product id|id produit|identifiant(?: produit)?';
const PRESTASHOP_VALUES = 'values? value position|valeurs? valeur position';
const PRESTASHOP_RULES = [
  rule('foreignId', PRESTASHOP_ID),
  rule('active', 'acti(?:ve|f)(?: 0 1)?|status|etat|statut|displayed|affiche'),
  rule('category', 'categor(?:y|ies?)(?: xyz)?'),
  rule('price', 'price tax incl(?:uded)?|(?:prix|montant) ttc|final price|prix final'),
  rule('price', 'price tax excl.*|(?:prix|montant) ht.*|prix hors taxe.*|base price|prix base'),
  rule('pictures', '(?:urls? )?images?(?: urls?)?(?: xyz)?'),
  rule('saleStart', '(?:reduction|remise) aaaa mm jj'),
  rule('saleEnd', '(?:reduction|remise) a aaaa mm jj'),
  ...BASICS,
  ...plain('saleAmount', 'salePercent', 'salePrice'),
];

export const OWN_RULES = [
  rule('id', own('id')),
  rule('colors', own('colors')),
  rule('hasColors', own('hasColors')),
  ...PLAIN_RULES,
];

/** The first whose marks are all there wrote the file. */
export const PLATFORMS: readonly Platform[] = [
  {
    source: 'animalerie',
    marks: [keys(own('sharedStock'), own('hasColors'))],
    rules: OWN_RULES,
  },
  {
    source: 'prestashopCombinations',
    marks: [keys(PRESTASHOP_VALUES)],
    rules: [
      rule('foreignId', PRESTASHOP_ID),
      rule('parent', 'product reference|reference produit'),
      rule('size', PRESTASHOP_VALUES),
      rule('priceImpact', 'impact (?:on price|(?:sur )?prix).*'),
      rule('pictures', '(?:urls? )?images?(?: urls?)?(?: xyz)?'),
      ...CODES_AND_STOCK,
    ],
  },
  {
    source: 'shopify',
    marks: [keys('(?:url )?handle'), keys('title|option 1 value|variant .+')],
    rules: [
      rule('foreignId', '(?:url )?handle'),
      rule('description', 'body(?: html)?'),
      rule('category', '(?:custom product )?type|product category'),
      rule('active', 'published(?: on online store)?|status'),
      rule('size', 'option \\d value'),
      rule('sku', 'variant sku'),
      rule('barcode', 'variant barcodes?'),
      rule('weight', 'variant grams|weight value grams'),
      rule('stock', 'variant inventory (?:qty|quantity)|available not editable'),
      rule('price', 'variant price'),
      rule('formerPrice', '(?:variant )?compare at price'),
      rule('pictures', 'image src|(?:product|variant) image(?: url)?'),
      ...BASICS,
    ],
  },
  {
    source: 'woocommerce',
    isVague: true,
    marks: [
      keys('type|parent|published|publie'),
      keys(
        'regular price|tarif regulier|visibility catalog|visibilite dans catalogue',
        'attribute 1 value|valeur attribut 1|ugs',
      ),
    ],
    rules: [
      rule('foreignId', 'id'),
      rule('type', 'type'),
      rule('size', 'attribute \\d+ values?|valeurs? attribut \\d+'),
      ...BASICS,
      ...plain('parent', 'salePrice', 'category', 'pictures', 'active'),
    ],
  },
  {
    source: 'prestashop',
    marks: [keys('(?:categories|image urls|urls? images) xyz|tax rules? id|id regle taxes?')],
    rules: PRESTASHOP_RULES,
  },
  {
    source: 'prestashop',
    marks: [keys(PRESTASHOP_ID), keys('acti(?:ve|f) 0 1')],
    rules: PRESTASHOP_RULES,
  },
  // The list that its back office exports.
  {
    source: 'prestashop',
    isVague: true,
    marks: [
      keys(PRESTASHOP_ID),
      keys('image|photo'),
      keys('reference'),
      keys('price tax excl(?:uded)?|(?:prix|montant) ht|base price|prix base'),
    ],
    rules: PRESTASHOP_RULES,
  },
];
