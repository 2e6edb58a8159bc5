import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';

const LATIN = '@expo-google-fonts/ibm-plex-sans';
const ARABIC = '@expo-google-fonts/ibm-plex-sans-arabic';

export const FONT_FILES = {
  'latin-regular': `${LATIN}/400Regular/IBMPlexSans_400Regular.ttf`,
  'latin-bold': `${LATIN}/600SemiBold/IBMPlexSans_600SemiBold.ttf`,
  'arabic-regular': `${ARABIC}/400Regular/IBMPlexSansArabic_400Regular.ttf`,
  'arabic-bold': `${ARABIC}/600SemiBold/IBMPlexSansArabic_600SemiBold.ttf`,
};

export const FONT_LICENCES = {
  'IBMPlexSans-licence.txt': `${LATIN}/LICENSE_FONT`,
  'IBMPlexSansArabic-licence.txt': `${ARABIC}/LICENSE_FONT`,
};

export type FontName = keyof typeof FONT_FILES;

export function readFromPackage(file: string): Buffer {
  return readFileSync(createRequire(import.meta.url).resolve(file));
}

/** The build copies the fonts next to the bundle's chunks. The sources read them from npm's folder. */
export function readFont(name: FontName): Buffer {
  const shipped = join(import.meta.dirname, '../fonts', basename(FONT_FILES[name]));
  return existsSync(shipped) ? readFileSync(shipped) : readFromPackage(FONT_FILES[name]);
}
