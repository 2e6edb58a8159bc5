import { fold, wordsOf } from '#domain/shared/text.ts';
import { batchesOf } from '#server/platform/batches.ts';
import type { Db } from '#server/platform/db/tables.ts';
import type { Breathe } from '#server/platform/pace.ts';
import { partsOf, stemOf, type PictureFile } from './files.ts';

/** A product of the file, as a picture's name may call it. */
export interface Claimant<Product> {
  /** Absent for refused rows, whose pictures must not go to a product with a shorter SKU. */
  product?: Product;
  /** Its SKUs, then its barcodes. Their order is that of its pictures. */
  codes: string[];
  name: string;
}

export interface CodeMatches<Product> {
  files: Map<Product, PictureFile[]>;
  /** Files whose name fits several products. */
  shared: PictureFile[];
}

interface Claim<Product> {
  product: Product | undefined;
  rank: number;
}

type Claims<Product> = Map<string, Claim<Product> | 'shared'>;

const NUMBERED = /^(.*[^-_ ])(?:[-_ ]+(\d{1,2})|[-_ ]*\((\d{1,2})\))$/;
const MERE_NUMBER = /^\d{1,2}$/;
const NOT_IN_FILE_NAMES = /[/\\:*?"<>|]/g;
const SKUS_AT_ONCE = 500;
const byPath = new Intl.Collator('fr', { numeric: true }).compare;

function looseKey(text: string): string {
  return wordsOf(text).join('-');
}

function claim<Product>(claims: Claims<Product>, key: string, mine: Claim<Product>): void {
  const earlier = claims.get(key);
  if (key === '' || earlier === 'shared') return;
  if (!earlier) claims.set(key, mine);
  else if (mine.product && earlier.product && mine.product !== earlier.product)
    claims.set(key, 'shared');
}

function nameAndFolderOf({ path }: PictureFile): { stem: string; folder: string } {
  const parts = partsOf(path);
  return { stem: stemOf(parts.at(-1) ?? ''), folder: fold(parts.at(-2) ?? '') };
}

/** The names such as `A-1` that are SKUs of the shop, and so are no picture of `A`. */
async function readSkusAmong(db: Db, files: readonly PictureFile[]): Promise<Set<string | null>> {
  const stems = files.map((file) => nameAndFolderOf(file).stem).filter((one) => NUMBERED.test(one));
  const skus = new Set<string | null>();
  for (const batch of batchesOf(stems, SKUS_AT_ONCE)) {
    const rows = await db
      .selectFrom('product_sizes')
      .select('folded_sku')
      .where('folded_sku', 'in', batch)
      .execute();
    for (const row of rows) skus.add(row.folded_sku);
  }
  return skus;
}

/** Gives each file to the product that it, or else its folder, is named after. */
export async function matchByCode<Product>(
  db: Db,
  files: readonly PictureFile[],
  claimants: Iterable<Claimant<Product>>,
  breathe: Breathe,
): Promise<CodeMatches<Product>> {
  const matches: CodeMatches<Product> = { files: new Map(), shared: [] };
  if (files.length === 0) return matches;

  const exact: Claims<Product> = new Map();
  const loose: Claims<Product> = new Map();
  for (const { product, codes, name } of claimants) {
    for (const [rank, code] of codes.entries()) {
      for (const sign of ['-', '_'])
        claim(exact, fold(code).replace(NOT_IN_FILE_NAMES, sign), { product, rank });
      claim(loose, looseKey(code), { product, rank });
    }
    claim(loose, looseKey(name), { product, rank: codes.length });
    await breathe();
  }

  const shopSkus = await readSkusAmong(db, files);
  const placed: { file: PictureFile; product: Product; rank: number; number: number }[] = [];
  for (const file of files) {
    const { stem, folder } = nameAndFolderOf(file);
    const [, base = '', afterDash, inBrackets] = NUMBERED.exec(stem) ?? [];
    const asNumbered = Number(afterDash ?? inBrackets);
    const byFolder = [exact.get(folder) ?? loose.get(looseKey(folder)), 0] as const;
    const guesses = [
      [exact.get(base), asNumbered],
      [loose.get(looseKey(stem)), 0],
      [loose.get(looseKey(base)), asNumbered],
      byFolder,
    ] as const;
    const readings = [
      // `A/1.jpg` is the first picture of `A`, even where a product has the SKU `1`.
      ...(MERE_NUMBER.test(stem) ? [byFolder] : []),
      [exact.get(stem), 0] as const,
      ...(shopSkus.has(stem) ? [] : guesses),
    ];
    const [owner, number = 0] = readings.find(([found]) => found) ?? [];
    if (owner === 'shared') matches.shared.push(file);
    else if (owner?.product)
      placed.push({ file, product: owner.product, rank: owner.rank, number });
    await breathe();
  }

  placed.sort((a, b) => a.rank - b.rank || a.number - b.number || byPath(a.file.path, b.file.path));
  for (const { file, product } of placed) {
    const gallery = matches.files.get(product) ?? [];
    gallery.push(file);
    matches.files.set(product, gallery);
  }
  return matches;
}
