import {
  getCountryCallingCode,
  isSupportedCountry,
  parsePhoneNumberFromString,
} from 'libphonenumber-js/min';
import { toLatinDigits } from './text.ts';

/** The international form (`+21620123456`) of a number of that country, as people type it. */
export function normalizePhone(typed: string, country: string): string | undefined {
  if (!isSupportedCountry(country)) return undefined;
  const text = toLatinDigits(typed)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^\(?(?:00|\+) ?/, '+');
  const phone = parsePhoneNumberFromString(text, { defaultCountry: country, extract: false });
  const isOfCountry = phone?.countryCallingCode === getCountryCallingCode(country);
  return isOfCountry && phone.isValid() ? phone.number : undefined;
}
