import { readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { filesUnder } from './fingerprint.js';

const encoders = { br: promisify(brotliCompress), gz: promisify(gzip) };

/**
 * Writes a `.br` and a `.gz` beside each text file, so that the server never compresses them.
 * @param {string} folder
 * @returns {Promise<void>}
 */
export async function precompress(folder) {
  const texts = filesUnder(folder).filter((file) => /\.(css|js|svg|webmanifest)$/.test(file));
  const jobs = texts.flatMap((file) =>
    Object.entries(encoders).map(async ([extension, encode]) => {
      await writeFile(`${file}.${extension}`, await encode(await readFile(file)));
    }),
  );
  await Promise.all(jobs);
}
