import { createHash } from 'node:crypto';
import type { Row } from '#server/platform/sheets/rows.ts';

/** Finds the rows that are the same in every cell, read or not, without keeping their cells. */
export class Copies {
  readonly #firstRows = new Map<string, number>();
  /** For each row that repeats another, the first like it. */
  readonly originals = new Map<number, number>();

  add({ number, cells }: Row): void {
    let written = '';
    for (const [index, { text }] of cells) written += `${index}\0${text}\0`;
    const digest = createHash('sha1').update(written).digest('binary');
    const first = this.#firstRows.get(digest);
    if (first === undefined) this.#firstRows.set(digest, number);
    else this.originals.set(number, first);
  }
}
