import { fold } from '#domain/shared/text.ts';
import { barcodeKeyOf, spellingOf } from './comparison-keys.ts';
import type { CleanProduct } from './product-input.ts';
import { countsOf, type SizeRename } from './size-pairs.ts';

// Which size of a saved product is which of its former ones. Where that is in doubt, none is: to
// take one article for another would sell what the shop does not hold.

/** What becomes of a size whose name has passed to another article. No size bears it. */
const NO_SIZE = '';

/** A size, in the forms in which it is compared. */
interface Article {
  name: string;
  spelling: string;
  sku: string;
  barcode: string;
  position: number;
  /** The position of the stored size that its row was filled from, when the save says so. */
  origin?: number;
  price: number;
  /** Unknown when several sizes share one. */
  stock: number | undefined;
}

/** For each size, `Article.origin`: -1 for a new row. */
type Origins = readonly (number | undefined)[];

type Sign = (old: Article, next: Article) => boolean;

/** « 1,5kg » and « 1.5 Kg » are one size. */
export function spelled(size: string): string {
  return spellingOf(fold(size));
}

function articlesOf(product: CleanProduct, origins: Origins = []): Article[] {
  const { sizes } = product;
  const counts = countsOf(product) ?? [];
  const barcodes = sizes.map(({ barcode }) => barcodeKeyOf(barcode));
  return sizes.map(({ name, sku, price }, position) => {
    const barcode = barcodes[position] ?? '';
    const isOwn = barcodes.indexOf(barcode) === barcodes.lastIndexOf(barcode);
    const codes = { sku: fold(sku), barcode: isOwn ? barcode : '' };
    const row = { position, origin: origins[position] };
    return { name, spelling: spelled(name), ...codes, ...row, price, stock: counts[position] };
  });
}

const agree = (one: string, other: string): boolean => one === '' || other === '' || one === other;

/** The surest first. */
const SIGNS: Sign[] = [
  (old, next) => old.sku !== '' && old.sku === next.sku,
  (old, next) => old.barcode !== '' && old.barcode === next.barcode && agree(old.sku, next.sku),
  (old, next) => old.name === next.name,
  (old, next) => old.spelling === next.spelling,
];

const keepsFigures: Sign = (old, next) => old.price === next.price && old.stock === next.stock;

/** The goods of a row, relabelled. Of a row known only by its place, an empty shelf proves nothing. */
const isRelabelled: Sign = (old, next) => {
  const keepsGoods = (old.stock ?? 0) > 0 && old.stock === next.stock;
  const isSameRow =
    next.origin === undefined
      ? old.position === next.position && keepsFigures(old, next) && keepsGoods
      : old.position === next.origin && (keepsFigures(old, next) || keepsGoods);
  return isSameRow && agree(old.sku, next.sku) && agree(old.barcode, next.barcode);
};

/** Where codes and names disagree, as when two SKUs are swapped, price and stock tell which moved. */
const PROOFS: Sign[] = [
  ...SIGNS.map(
    (sign): Sign =>
      (old, next) =>
        keepsFigures(old, next) && sign(old, next),
  ),
  ...SIGNS,
  isRelabelled,
];

/** Today's name of each former size that is still there. */
export function successorsOf(
  before: CleanProduct,
  after: CleanProduct,
  origins: Origins = [],
): SizeRename[] {
  const olds = new Set(articlesOf(before));
  const free = new Set(articlesOf(after, origins));
  const successors: SizeRename[] = [];
  for (const proves of PROOFS) {
    for (const old of olds) {
      const next = [...free].find((one) => proves(old, one));
      if (!next) continue;
      successors.push({ former: old.name, name: next.name });
      olds.delete(old);
      free.delete(next);
    }
  }
  return successors;
}

/** A size that takes a name takes it from whatever bore it before, now or in an old order. */
export function renamesAmong(successors: readonly SizeRename[]): SizeRename[] {
  const renamed = successors.filter(({ former, name }) => former !== name);
  const ousted = renamed.map(({ name }) => ({ former: name, name: NO_SIZE }));
  return [...new Map([...ousted, ...renamed].map((one) => [one.former, one])).values()];
}
