import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import {
  FONT_FILES,
  FONT_LICENCES,
  readFromPackage,
} from '../../src/server/platform/pdf/font-files.ts';

/** The shaper's table of Unicode properties, which this module reads from its own folder. */
const UNICODE_TABLE = { reader: '/unicode-properties/binaryTrie.node.js', name: 'data.trie' };

/** Ships the files that the papers read at run time: four fonts, their licences, and one table. */
export const paperAssets: Plugin = {
  name: 'paper-assets',
  generateBundle() {
    const fonts = Object.values(FONT_FILES).map((file) => [basename(file), file] as const);
    for (const [name, file] of [...fonts, ...Object.entries(FONT_LICENCES)]) {
      this.emitFile({ type: 'asset', fileName: `fonts/${name}`, source: readFromPackage(file) });
    }
    const reader = [...this.getModuleIds()].find((id) => id.endsWith(UNICODE_TABLE.reader));
    if (reader === undefined)
      throw new Error(`The bundle no longer holds ${UNICODE_TABLE.reader}.`);
    const source = readFileSync(join(dirname(reader), UNICODE_TABLE.name));
    this.emitFile({ type: 'asset', fileName: `chunks/${UNICODE_TABLE.name}`, source });
  },
};
