const REGIONS = new Intl.DisplayNames('fr', { type: 'region' });

/** The name of a two-letter country code. Storage may hold any text, which is shown as it is. */
export function countryName(code: string): string {
  return /^[A-Z]{2}$/.test(code) ? (REGIONS.of(code) ?? code) : code;
}
