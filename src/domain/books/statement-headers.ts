// What the headers of a courier's statement say of their columns.
import {
  feeColumnsOf,
  plainHeader,
  columnUseOf,
  withColumn,
  type Heading,
  type StatementMapping,
  type StatementRole,
} from './statement-columns.ts';

/**
 * `detail` describes the parcel, `rebate` has a sign that only the owner knows, `due` is what was to
 * be collected, and a `reference` may be either kind of number.
 */
type Meaning = StatementRole | 'detail' | 'rebate' | 'tax' | 'due' | 'reference';

const CHARGE = /\b(?:frais|fees?|montant|amount|retenues?|supplement|surcharge|timbre)\b/;

/** The first pattern that a header fits gives its meaning: « Frais de commande » is a fee. */
const USUAL_NAMES: [Meaning, RegExp][] = [
  ['dateColumn', /\b(?:date|livre le|delivered on)\b|^jour\b|^التاريخ$/],
  ['statusColumn', /\b(?:statut|status|etat|situation|resultat|result|outcome)\b|^الحالة$/],
  [
    'detail',
    /\b(?:tel|telephone|phone|gsm|poids|weight|kg|nombre|nbre?|qte|quantite|pieces|tentatives?|nom|name|adresse|address|postal|cp|zone|mode|type|taux)\b/,
  ],
  ['rebate', /\b(?:remises?|ristournes?|avoirs?|discount|bonus|indemnites?|ajustements?)\b/],
  ['netColumn', /\b(?:net|nette|re?verser?|verser?|reversement|payout|remitted|solde)\b/],
  ['tax', /^(?:(?:montant|total) )?(?:tva|vat)\b/],
  [
    'feeColumn',
    /\b(?:frais|fees?|commission|tarif|couts?|charges?|costs?|port)\b|\b(?:prix|montant) (?:de )?(?:livraison|transport)\b/,
  ],
  [
    'withheldColumn',
    /^(?!.*(?:apres|avant|hors|base|base de) (?:retenues?|rs|withh)).*\b(?:retenues?|rs|withheld|withholding)\b/,
  ],
  [
    'collectedColumn',
    /\b(?:encaisse|encaissement|collecte|collected|recouvre|cod|crbt|remboursement)\b/,
  ],
  ['due', /\b(?:montant|prix|total|valeur)\b.*\b(?:a encaisser|declaree?|attendu|commande)\b/],
  ['collectedColumn', /\b(?:montant|amount|prix|price|total|valeur)\b|^المبلغ$/],
  ['trackingColumn', /\b(?:suivi|tracking|awb|waybill|barres?|barcode|bordereau)\b/],
  ['orderColumn', /\b(?:commande|cmd|cde|order)\b/],
  ['trackingColumn', /\b(?:colis|parcel|envoi|expedition|shipment)\b/],
  ['reference', /\b(?:ref|reference)\b/],
];

const BEFORE_TAX = /\b(?:ht|h t|htva|hors (?:tva|taxes?)|excl\w* (?:vat|tax))\b/;
const AFTER_TAX = /\b(?:ttc|t t c|(?:tva|taxes) (?:compris|inclus)es?|incl\w* (?:vat|tax))\b/;
const FILLERS = new Set(['de', 'des', 'du', 'en', 'dt', 'tnd']);
const SERIAL = /^(?:n|no|num|numero|rang|ligne|id)\b/;
const PERSON_OR_PLACE =
  /\b(?:nom|name|client|destinataire|adresse|address|ville|gouvernorat|produits?|articles?|designation)\b/;

function rankOf(header: string): number {
  const words = plainHeader(header);
  return USUAL_NAMES.findIndex(([, pattern]) => pattern.test(words));
}

export const meaningOf = (header: string): Meaning | undefined => USUAL_NAMES[rankOf(header)]?.[0];
export const isUsualHeader = (header: string): boolean => rankOf(header) >= 0;

/** Whether figures under this header may be money. Under one that is not understood, they may. */
export function mayHoldMoney(header: string): boolean {
  const [words, meaning] = [plainHeader(header), meaningOf(header)];
  if (meaning === undefined) return !SERIAL.test(words) && header.trim() !== '#';
  if (meaning === 'detail') return CHARGE.test(words) && !/\btaux\b/.test(words);
  return !['due', 'dateColumn', 'orderColumn', 'trackingColumn', 'reference'].includes(meaning);
}

/** « Rue du Retour » is no status. */
export function mayHoldStatus(header: string): boolean {
  return meaningOf(header) === 'statusColumn' || !PERSON_OR_PLACE.test(plainHeader(header));
}

const isBeforeTax = (header: string): boolean => BEFORE_TAX.test(plainHeader(header));
const isAfterTax = (header: string): boolean => AFTER_TAX.test(plainHeader(header));

function stemOf(header: string): string[] {
  const words = plainHeader(header).replace(BEFORE_TAX, '').replace(AFTER_TAX, '').split(' ');
  return words.filter((word) => word !== '' && !FILLERS.has(word));
}

const isWithin = (words: string[], others: string[]): boolean =>
  words.every((word) => others.includes(word));

function isFeeTotal(header: string): boolean {
  const stem = stemOf(header);
  return stem.length === 2 && stem.some((word) => /^tota(?:l|ux)$/.test(word));
}

/** Whether, by their headers, `whole` already counts `part`: « Frais TTC » does « Frais HT » and « TVA ». */
export function includesColumn(whole: string, part: string): boolean {
  const [meaning, partMeaning] = [meaningOf(whole), meaningOf(part)];
  if (partMeaning === 'tax') return meaning === 'feeColumn' && isAfterTax(whole);
  if (meaning === undefined || meaning !== partMeaning) return false;
  if (meaning === 'feeColumn' && isFeeTotal(whole) && !isFeeTotal(part)) {
    return !(isBeforeTax(whole) && isAfterTax(part));
  }
  const [stem, partStem] = [stemOf(whole), stemOf(part)];
  const shared = [isWithin(stem, partStem), isWithin(partStem, stem)];
  if (isAfterTax(whole) && isBeforeTax(part)) return shared.includes(true);
  const hasMoreTax = isAfterTax(whole)
    ? !isAfterTax(part)
    : isBeforeTax(part) && !isBeforeTax(whole);
  return hasMoreTax && !shared.includes(false);
}

function freeRoleFor(
  { header }: Heading,
  mapping: StatementMapping,
  headings: readonly Heading[],
): StatementRole | 'moreFeeColumns' | undefined {
  const free = (...roles: StatementRole[]): StatementRole | undefined =>
    roles.find((role) => mapping[role] === undefined);
  const asFee = free('feeColumn', 'otherFeeColumn') ?? 'moreFeeColumns';
  const meaning = meaningOf(header);
  if (meaning === 'tax') {
    const fees = headings.filter(({ index }) => feeColumnsOf(mapping).includes(index));
    return fees.length > 0 && fees.every((it) => isBeforeTax(it.header)) ? asFee : undefined;
  }
  if (meaning === 'feeColumn') {
    const isTaxed = (it: Heading): boolean =>
      meaningOf(it.header) === 'feeColumn' && isAfterTax(it.header);
    return isBeforeTax(header) && headings.some(isTaxed) ? undefined : asFee;
  }
  if (meaning === 'due') return free('collectedColumn');
  if (meaning === 'reference') return free('orderColumn');
  return meaning === undefined || meaning === 'detail' || meaning === 'rebate'
    ? undefined
    : free(meaning);
}

/** Gives a use to the columns that have none. Of two that could have one, the more precisely named does. */
export function completeMapping(
  settled: StatementMapping,
  all: readonly Heading[],
): StatementMapping {
  const headings = all.filter(({ index }) => !settled.ignoredColumns?.includes(index));
  // The tax is judged once the fees are known.
  const turnOf = ({ header }: Heading): number =>
    meaningOf(header) === 'tax' ? USUAL_NAMES.length : rankOf(header);
  return headings
    .filter(({ index, header }) => isUsualHeader(header) && !columnUseOf(settled, index))
    .filter(({ header }) => !headings.some((other) => includesColumn(other.header, header)))
    .toSorted((a, b) => turnOf(a) - turnOf(b))
    .reduce((mapping, heading) => {
      const use = freeRoleFor(heading, mapping, headings);
      return use ? withColumn(mapping, use, heading.index) : mapping;
    }, settled);
}
