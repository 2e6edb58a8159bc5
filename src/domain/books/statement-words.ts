import { fold, wordsOf } from '#domain/shared/text.ts';

export type ParcelStatus = 'delivered' | 'returned' | 'pending';

/** In this order, since « Retour livré » and « Non livré » are no deliveries. */
const STATUSES: [ParcelStatus, RegExp][] = [
  [
    'returned',
    /\b(?:retour|return|refus|rejet|reject|annul|cancel|echec|echou|fail|rto|rtn)|مرتجع/,
  ],
  [
    'pending',
    /\b(?:(?:non|pas|not)\b|un(?:paid|delivered)|impaye|cours|attente|transit|depot|reporte|pending|progress|out for|a livrer|en livraison|expedie|shipped)/,
  ],
  [
    'delivered',
    /\b(?:(?:livre|paye|regle|encaisse|verse|solde|termine)e?s?|delivered|paid|collected|completed|ok)\b|تم التسليم/,
  ],
];

const YES = /^(?:oui|yes|vrai|true|1|نعم)$/;
const NO = /^(?:non?|faux|false|0|لا)$/;
const TOTAL =
  /^(?:(?:sous|sub|grand|montant) ?)?(?:total|totaux|somme|cumul|solde|net a|a reverser|المجموع)(?: |$)/;
const ORDER_NUMBER =
  /^(?:commande|cmd|cde|order)?[ #-]*(?:n[o°]?)?[ #.:-]*(\d{1,9})(?:[.,]0{1,2})?$/;

export function statusOf(text: string): ParcelStatus | undefined {
  const words = wordsOf(text).join(' ');
  return STATUSES.find(([, pattern]) => pattern.test(words))?.[0];
}

/** Under « Livré » or « Retourné », a yes or a no is a status too. */
export function statusUnder(header: string, text: string): ParcelStatus | undefined {
  const [question, answer] = [statusOf(header), fold(text)];
  const isYes = YES.test(answer);
  if (!isYes && !NO.test(answer)) return statusOf(text);
  if (question === 'delivered') return isYes ? 'delivered' : 'pending';
  if (question === 'returned') return isYes ? 'returned' : 'delivered';
  return statusOf(text);
}

export function namesATotal(text: string): boolean {
  return TOTAL.test(wordsOf(text).join(' '));
}

/** From `12`, `#12`, `n° 12`, `CMD-0012` or `1 012`. */
export function orderNumberOf(text: string): number | undefined {
  const digits = ORDER_NUMBER.exec(fold(text).replace(/(\d) (?=\d{3}\b)/g, '$1'))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** A program that took a tracking number for a figure writes `700121.0`. */
export function trackingNumberOf(text: string): string {
  return text.replace(/^(\d+)[.,]0{1,2}$/, '$1');
}
