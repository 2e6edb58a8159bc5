// Cuts the shop's two font files out of Bricolage Grotesque, whose own is twice their weight.
import { readFile, writeFile } from 'node:fs/promises';
import subsetFont from 'subset-font';
import { inProject } from './lib/project.js';

const SOURCE =
  'node_modules/@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-opsz-normal.woff2';

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const LETTERS = 'ÀÂÇÈÉÊËÎÏÔÙÛÜŒàáâäçèéêëíîïñóôöùúûüÿœ';
const SIGNS = '\u00a0\u202f«»°·×©®²–—‘’“”•…€−';

/** The axis of optical size is most of the weight, so each file keeps the one that it is seen at. */
const CUTS = {
  text: { wght: { min: 400, max: 600 }, opsz: 15 },
  bold: { wght: 700, opsz: 32 },
};

const font = await readFile(inProject(SOURCE));
for (const [name, variationAxes] of Object.entries(CUTS)) {
  const options = {
    targetFormat: 'woff2' as const,
    variationAxes,
    keepFeatures: ['kern', 'liga', 'tnum', 'rvrn'],
    // The copyright and licence notices.
    preserveNameIds: [0, 13, 14],
  };
  const subset = await subsetFont(font, ASCII + LETTERS + SIGNS, options);
  await writeFile(inProject(`src/ui/theme/fonts/bricolage-${name}.woff2`), subset);
}
