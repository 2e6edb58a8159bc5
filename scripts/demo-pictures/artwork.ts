// Lettering and figures, as outlines: no picture depends on the fonts of the machine that draws it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { icons } from '@iconify-json/game-icons';
import opentype from 'opentype.js';
import { group, path, tag } from './svg.ts';

const { resolve } = createRequire(import.meta.url);

function loadFont(family: string, weight: number): opentype.Font {
  const file = resolve(`@fontsource/${family}/files/${family}-latin-${weight}-normal.woff`);
  return opentype.parse(new Uint8Array(readFileSync(file)).buffer);
}

const FONTS = {
  bold: loadFont('bricolage-grotesque', 800),
  plain: loadFont('bricolage-grotesque', 600),
  serif: loadFont('dm-serif-display', 400),
  script: loadFont('pacifico', 400),
};

export type FontName = keyof typeof FONTS;

interface Lettering {
  font: FontName;
  size: number;
  color: string;
  /** The baseline. */
  y: number;
  maxWidth?: number;
}

/** Centred on x = 0, and shrunk if it is too wide. */
export function text(words: string, { font, size, color, y, maxWidth = 330 }: Lettering): string {
  const width = FONTS[font].getAdvanceWidth(words, size);
  const scale = Math.min(1, maxWidth / width);
  return path(
    FONTS[font].getPath(words, (-width * scale) / 2, y, size * scale).toPathData(2),
    color,
  );
}

/** The game-icons.net drawings in use. Each has its line in src/server/catalogue/demo/CREDITS.md. */
export type IconName =
  | 'algae'
  | 'cat'
  | 'double-fish'
  | 'feline'
  | 'jasmine'
  | 'labrador-head'
  | 'olive'
  | 'parrot-head'
  | 'paw-print'
  | 'tropical-fish'
  | 'wheat';

/** Centred on the origin. */
export function icon(name: IconName, size: number, color: string): string {
  const drawing = icons.icons[name];
  if (!drawing) throw new Error(`game-icons has no "${name}".`);
  return group(`scale(${size / 512}) translate(-256 -256)`, tag('g', { color }, drawing.body));
}

export type Mascot = 'dog' | 'cat' | 'bird' | 'fish';

/** An animal of the home page's illustrations, in its own coordinates. */
export function mascot(name: Mascot): string {
  const file = name === 'dog' || name === 'cat' ? name : 'fish-and-bird';
  const scene = readFileSync(new URL(`../../src/ui/art/${file}.svg`, import.meta.url), 'utf8');
  const style = { fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  return tag('defs', {}, scene) + tag('use', { href: `#${name}`, ...style });
}
