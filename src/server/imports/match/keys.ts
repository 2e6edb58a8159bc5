// The forms in which a file and the catalogue are compared.

const PARENT = 'sku:';
const OURS = 'id:';
const LONGEST_GTIN = 14;
/** A shorter number is a shop's own code, in which a zero counts. */
const PADDED_BARCODE = /^0*([1-9]\d{5,13})$/;

/** `1,5kg` and `1.50 Kg` are one size. It takes a folded label. */
export function spellingOf(label: string): string {
  return label
    .replace(/(\d)[.,](\d+)/g, (_, unit: string, digits: string) =>
      // `1.000` may be a thousand.
      digits === '000' ? `${unit}.000` : `${unit}.${digits}`.replace(/\.?0*$/, ''),
    )
    .replaceAll(' ', '');
}

/** A spreadsheet drops a barcode's leading zeros, and a UPC is an EAN less one. */
export function barcodeKeyOf(barcode: string): string {
  return barcode.length > LONGEST_GTIN ? barcode : (PADDED_BARCODE.exec(barcode)?.[1] ?? barcode);
}

/** Every barcode that has this key. */
export function barcodesOf(key: string): string[] {
  if (key.length > LONGEST_GTIN || !PADDED_BARCODE.test(key)) return [key];
  const count = LONGEST_GTIN - key.length + 1;
  return Array.from({ length: count }, (_, zeros) => '0'.repeat(zeros) + key);
}

export const parentAlias = (foldedSku: string): string => PARENT + foldedSku;

export const isParentAlias = (alias: string): boolean => alias.startsWith(PARENT);

export const skuOfParent = (alias: string): string => alias.slice(PARENT.length);

/** The `_id` that a product had in the shop that exported it. */
export const idAlias = (id: string): string => OURS + id;

/** Every shop numbers its products from 1, so a number alone proves nothing. */
export const isNumbered = (alias: string): boolean =>
  !isParentAlias(alias) && /^[^:]*:\d{1,12}$/.test(alias);
