import { getCountries } from 'libphonenumber-js/min';
import { countryName } from '#domain/checkout/country-name.ts';

export const COUNTRY_OPTIONS = getCountries()
  .map((code) => ({ value: code, label: countryName(code) }))
  .sort((one, other) => one.label.localeCompare(other.label, 'fr'));
