export const IMPORT_FIELDS = [
  'name',
  'sku',
  'barcode',
  'size',
  'price',
  'sale',
  'stock',
  'category',
  'description',
  'active',
  'weight',
  'pictures',
] as const;

export type ImportField = (typeof IMPORT_FIELDS)[number];

/** The columns to read. */
export type ImportMapping = { index: number; field: ImportField }[];
