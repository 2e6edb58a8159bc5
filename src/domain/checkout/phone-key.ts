import { toLatinDigits } from '#domain/shared/text.ts';

const PHONE_DIGITS = 8;
const HOME_CALLING_CODE = /^\s*\(?(?:\+|00) ?216/;

/**
 * The last eight digits: a Tunisian number has one key, with or without its calling code.
 * Orders store it, so a change here needs a migration.
 */
export function phoneKeyOf(phone: string): string {
  const national = toLatinDigits(phone).replace(HOME_CALLING_CODE, '');
  return national.replace(/\D/g, '').slice(-PHONE_DIGITS);
}
