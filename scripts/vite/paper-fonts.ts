import { basename } from 'node:path';
import type { Plugin } from 'vite';
import {
  FONT_FILES,
  FONT_LICENCES,
  readFromPackage,
} from '../../src/server/paper/pdf/font-files.ts';

/** Ships the four fonts of the papers, and their licences, without the rest of their packages. */
export const paperFonts: Plugin = {
  name: 'paper-fonts',
  generateBundle() {
    const fonts = Object.values(FONT_FILES).map((file) => [basename(file), file] as const);
    for (const [name, file] of [...fonts, ...Object.entries(FONT_LICENCES)]) {
      this.emitFile({ type: 'asset', fileName: `fonts/${name}`, source: readFromPackage(file) });
    }
  },
};
