import { create, type Font } from 'fontkit';
import { readFont, type FontName } from './font-files.ts';

export type Script = 'latin' | 'arabic';

export const FONTS: Record<FontName, Buffer> = {
  'latin-regular': readFont('latin-regular'),
  'latin-bold': readFont('latin-bold'),
  'arabic-regular': readFont('arabic-regular'),
  'arabic-bold': readFont('arabic-bold'),
};

function charactersOf(script: Script): Set<string> {
  const [regular, bold] = [FONTS[`${script}-regular`], FONTS[`${script}-bold`]].map(
    (file) => create(file) as Font,
  );
  const shared = regular?.characterSet.filter(
    (point) => regular.hasGlyphForCodePoint(point) && bold?.hasGlyphForCodePoint(point),
  );
  return new Set(shared?.map((point) => String.fromCodePoint(point)));
}

const CHARACTERS = { latin: charactersOf('latin'), arabic: charactersOf('arabic') };

/** The font that draws this character, if any does. */
export function scriptOf(character: string): Script | undefined {
  if (CHARACTERS.latin.has(character)) return 'latin';
  return CHARACTERS.arabic.has(character) ? 'arabic' : undefined;
}
