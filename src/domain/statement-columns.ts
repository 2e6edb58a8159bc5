import { wordsOf } from './text.ts';

export const STATEMENT_ROLES = [
  'orderColumn',
  'trackingColumn',
  'collectedColumn',
  'feeColumn',
  'otherFeeColumn',
  'withheldColumn',
  'netColumn',
  'statusColumn',
  'dateColumn',
] as const;

export type StatementRole = (typeof STATEMENT_ROLES)[number];

/** The column of the file, from 0, that plays each role. */
export type StatementMapping = Partial<Record<StatementRole, number>>;

export const MAX_STATEMENT_BYTES = 5 * 1024 * 1024;

export interface Heading {
  index: number;
  header: string;
}

/** The first pattern that a header fits gives its role: « Frais de commande » is a fee. */
const USUAL_NAMES: [StatementRole | undefined, RegExp][] = [
  ['dateColumn', /\b(?:date|jour|livre le|delivered on)\b|^التاريخ$/],
  ['statusColumn', /\b(?:statut|status|etat|situation)\b|^الحالة$/],
  [
    undefined,
    /\b(?:tel|telephone|phone|poids|weight|nombre|nb|qte|nom|name|adresse|address|mode|type|taux)\b/,
  ],
  ['netColumn', /\b(?:net|nette|re?verser?|verser?|reversement|payout|remitted|solde)\b/],
  [
    'feeColumn',
    /\b(?:frais|fees?|commission|tarif|couts?|charges?|costs?|port)\b|\b(?:prix|montant) (?:de )?(?:livraison|transport)\b/,
  ],
  [
    'withheldColumn',
    /(?<!(?:apres|avant|hors|base|base de) )\b(?:retenues?|rs|withheld|withholding)\b/,
  ],
  [
    'collectedColumn',
    /\b(?:encaisse|encaissement|collecte|collected|recouvre|cod|crbt|remboursement)\b/,
  ],
  ['collectedColumn', /\b(?:montant|amount|prix|price|total|valeur)\b|^المبلغ$/],
  ['trackingColumn', /\b(?:suivi|tracking|awb|waybill|barres?|barcode|bordereau)\b/],
  ['orderColumn', /\b(?:commande|cmd|cde|order)\b/],
  ['trackingColumn', /\b(?:colis|parcel|envoi|expedition|shipment)\b/],
  ['orderColumn', /\b(?:ref|reference)\b/],
];

const plain = (header: string): string => wordsOf(header).join(' ');

function rankOf(header: string): number {
  const words = plain(header);
  return USUAL_NAMES.findIndex(([, pattern]) => pattern.test(words));
}

export function isUsualHeader(header: string): boolean {
  return rankOf(header) >= 0;
}

/** Of two columns that could play a role, the more precisely named one does. */
export function guessMapping(headings: readonly Heading[]): StatementMapping {
  const mapping: StatementMapping = {};
  const ranked = headings.map(({ index, header }) => ({ index, rank: rankOf(header) }));
  for (const { index, rank } of ranked.toSorted((a, b) => a.rank - b.rank)) {
    const role = USUAL_NAMES[rank]?.[0];
    if (role === 'feeColumn' && mapping.feeColumn !== undefined) mapping.otherFeeColumn ??= index;
    else if (role) mapping[role] ??= index;
  }
  return mapping;
}

/** A mapping by header, which holds when columns move. `repeat` tells equal headers apart. */
export type NamedMapping = Partial<Record<StatementRole, { name: string; repeat: number }>>;

const namesakes = (headings: readonly Heading[], name: string): number[] =>
  headings.filter(({ header }) => plain(header) === name).map(({ index }) => index);

export function nameMapping(mapping: StatementMapping, headings: readonly Heading[]): NamedMapping {
  const named: NamedMapping = {};
  for (const role of STATEMENT_ROLES) {
    const heading = headings.find(({ index }) => index === mapping[role]);
    if (!heading) continue;
    const name = plain(heading.header);
    named[role] = { name, repeat: namesakes(headings, name).indexOf(heading.index) };
  }
  return named;
}

/** `undefined` when the file lacks one of the columns. */
export function placeMapping(
  named: NamedMapping,
  headings: readonly Heading[],
): StatementMapping | undefined {
  const mapping: StatementMapping = {};
  for (const role of STATEMENT_ROLES) {
    const wanted = named[role];
    if (!wanted) continue;
    mapping[role] = namesakes(headings, wanted.name)[wanted.repeat];
    if (mapping[role] === undefined) return undefined;
  }
  return mapping;
}

export function isNamedIn(named: NamedMapping, header: string): boolean {
  return Object.values(named).some(({ name }) => name === plain(header));
}

/** A column plays one role, so it leaves the one that it had. */
export function withColumn(
  mapping: StatementMapping,
  role: StatementRole,
  index: number | undefined,
): StatementMapping {
  const kept = Object.entries(mapping).filter(
    ([other, column]) => other !== role && column !== index,
  );
  return Object.fromEntries(index === undefined ? kept : [...kept, [role, index]]);
}

export function lackOf(mapping: StatementMapping): 'reference' | 'amount' | undefined {
  if ((mapping.orderColumn ?? mapping.trackingColumn) === undefined) return 'reference';
  return (mapping.collectedColumn ?? mapping.netColumn) === undefined ? 'amount' : undefined;
}
