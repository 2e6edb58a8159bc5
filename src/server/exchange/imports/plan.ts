import type { CatalogueImport } from '#api/schema.d.ts';
import type { CleanProduct } from '#domain/catalogue/product-input.ts';
import type { SizeRename } from '#domain/catalogue/size-pairs.ts';
import type { ListedPicture, Remarks } from './listed.ts';

export interface KnownProduct {
  key: number;
  id: string;
  /** At which `product` was read. */
  version: number;
  product: CleanProduct;
}

export interface Change {
  /** The file's rows for this product. */
  rows: number[];
  /** Absent for a product to create. */
  known?: KnownProduct;
  /** It has passed every check of the product form. */
  after: CleanProduct;
  /** Each size that stays, where the file tells which is which and changes what they are known by. */
  successors?: SizeRename[];
  /** The cells of our own export that it applies, as `export_edits` holds them. */
  exportEdits?: { version: number; cells: string };
  /** Those that are not stored yet. */
  aliases: string[];
  /** The base price that its combinations add to, as `product_bases` holds it, when that changes. */
  base?: { before?: string; after: string };
}

/** What importing a file would do. */
export interface Plan extends Remarks {
  /** The `listing` revision of the catalogue that it was made on. */
  revision: number;
  changes: Change[];
  /** Products that stay as they are. Their new aliases are still worth storing. */
  unchanged: Change[];
  /** The file's pictures, for each change or unchanged product that has some. */
  pictures: Map<Change, ListedPicture[]>;
}

/** How long work is followed, and called off. */
export interface Watch {
  onProgress?: (progress: NonNullable<CatalogueImport['progress']>) => void;
  signal?: AbortSignal;
}
