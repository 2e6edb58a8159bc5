import { getCountries } from 'libphonenumber-js/min';
import { useMemo } from 'react';
import { countryName } from '#domain/checkout/country-name.ts';
import { useTexts } from '#ui/actors/app-context.ts';

export function useCountryOptions(): Record<'value' | 'label', string>[] {
  const { locale } = useTexts().formats;
  return useMemo(
    () =>
      getCountries()
        .map((code) => ({ value: code, label: countryName(code, locale) }))
        .sort((one, other) => one.label.localeCompare(other.label, locale)),
    [locale],
  );
}
