/** By locale. Making one is slow, and a list names every country. */
const regions: Partial<Record<string, Intl.DisplayNames>> = {};

/** The name of a two-letter country code. Storage may hold any text, which is shown as it is. */
export function countryName(code: string, locale: string): string {
  const names = (regions[locale] ??= new Intl.DisplayNames(locale, { type: 'region' }));
  return /^[A-Z]{2}$/.test(code) ? (names.of(code) ?? code) : code;
}
