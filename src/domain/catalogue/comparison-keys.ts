// The forms in which a file and the catalogue are compared.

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
