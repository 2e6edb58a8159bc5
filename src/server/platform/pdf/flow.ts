import { printedMessages } from '#domain/messages/printed.ts';
import { beside } from './boxes.ts';
import { COLORS, type Box, type Pdf } from './pdf.ts';

const A4 = { width: 595.28, height: 841.89 };
const MARGIN = 44;
const FOOTER_TOP = A4.height - 44;
const BODY_HEIGHT = FOOTER_TOP - 12 - MARGIN;
const FOOTER = { size: 8, color: COLORS.muted, maxLines: 1 };

export const BODY_WIDTH = A4.width - 2 * MARGIN;

/** A strip of the page, which is never cut. */
export interface Band extends Box {
  /** Drawn above it when it opens a page, as a table's head is. */
  opening?: Box;
}

async function paginate(pdf: Pdf, bands: Iterable<Band>): Promise<Box[][]> {
  const pages: Box[][] = [];
  let page: Box[] = [];
  let used = 0;
  for (const band of bands) {
    if (used > 0 && used + band.height > BODY_HEIGHT) {
      pages.push(page);
      page = band.opening ? [band.opening] : [];
      used = band.opening?.height ?? 0;
    }
    page.push(band);
    used += band.height;
    await pdf.pause();
  }
  return [...pages, page];
}

/** Pours the bands into as many A4 pages as they need, numbered from 1. */
export async function flow(pdf: Pdf, footer: string, bands: Iterable<Band>): Promise<void> {
  const pages = await paginate(pdf, bands);
  for (const [index, page] of pages.entries()) {
    pdf.doc.addPage({ size: 'A4', margin: 0 });
    let top = MARGIN;
    for (const box of page) {
      box.draw(MARGIN, top);
      top += box.height;
      await pdf.pause();
    }
    const pageNumber = printedMessages.page(index + 1, pages.length);
    beside(
      [0, pdf.text(footer, BODY_WIDTH - 100, FOOTER)],
      [0, pdf.text(pageNumber, BODY_WIDTH, { ...FOOTER, align: 'end' })],
    ).draw(MARGIN, FOOTER_TOP);
  }
}
