import type { KnownProduct } from '../imports/plan.ts';
import {
  cellsOf,
  figureOf,
  FIRST_ROW_CELLS,
  printOf,
  printOfFigure,
  printOfText,
  REPEATED_CELLS,
  SIZE_CELLS,
  type CellName,
} from './prints.ts';

// The last cell of an exported row tells what the others held. The row carries all that an import
// needs to find the owner's edits, so the shop keeps no copy of its exports, and none expires.

export interface Mark {
  id: string;
  /** The product's. */
  version: number;
  size: string;
  prints: Record<CellName, string>;
  /** The prints of each picture's address and colour. */
  pictures: { address: string; color: string }[];
}

/** Files outlive releases, so this order never changes. */
const PRINTED = [...REPEATED_CELLS, ...SIZE_CELLS, ...FIRST_ROW_CELLS];
const ON_FIRST_ROW = new Set<CellName>(FIRST_ROW_CELLS);

export const printOfColor = (color: string): string => printOfText(color.toLowerCase());

const sealed = (text: string): string => `${text}.${printOfText(text)}`;

export function writeMark({ id, version, product }: KnownProduct, at: number): string {
  const cells = cellsOf(product, at);
  const size = Buffer.from(product.sizes[at]?.name ?? '').toString('base64url');
  const prints = PRINTED.map((name) =>
    at > 0 && ON_FIRST_ROW.has(name) ? '' : printOf(cells, name),
  );
  const pictures = (at > 0 ? [] : product.images).map(
    (url, place) => `${printOfText(url)}-${printOfColor(product.imagesColors[place] ?? '')}`,
  );
  return sealed([id, printOfFigure(version), size, ...prints, ...pictures].join('.'));
}

/** A search and replace, or a drag of the fill handle, breaks the seal. */
export function isSoundMark(text: string): boolean {
  return text === sealed(text.slice(0, text.lastIndexOf('.')));
}

/** It takes a sound mark. */
export function readMark(text: string): Mark {
  const [id = '', version = '', size = '', ...rest] = text.split('.');
  const prints: Partial<Mark['prints']> = {};
  PRINTED.forEach((name, at) => (prints[name] = rest[at] ?? ''));
  return {
    id,
    version: figureOf(version) ?? 0,
    size: Buffer.from(size, 'base64url').toString(),
    prints: prints as Mark['prints'],
    pictures: rest.slice(PRINTED.length, -1).map((pair) => {
      const [address = '', color = ''] = pair.split('-');
      return { address, color };
    }),
  };
}
