import JsBarcode from 'jsbarcode';
import { COLORS, type Box, type Pdf } from './pdf.ts';

/** Five dots of a 203 dpi label printer, so that every bar keeps its width. */
const MODULE = (5 * 72) / 203;

/** A Code 128, centred. The white on each side of it is the scanner's quiet zone. */
export function barcode(pdf: Pdf, value: string, width: number, height: number): Box {
  const encoded: { encodings?: { data: string }[] } = {};
  JsBarcode(encoded, value, { format: 'CODE128' });
  const modules = (encoded.encodings ?? []).map(({ data }) => data).join('');
  return {
    height,
    draw(x, y) {
      const left = x + (width - modules.length * MODULE) / 2;
      for (const bar of modules.matchAll(/1+/g)) {
        pdf.doc.rect(left + bar.index * MODULE, y, bar[0].length * MODULE, height);
      }
      pdf.doc.fill(COLORS.black);
    },
  };
}
