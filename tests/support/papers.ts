import zxing from '@zxing/library';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { expect } from 'vitest';

const { BitArray, Code128Reader } = zxing;

/** Each page's size, its texts with their places, and its filled shapes. Lengths are in points. */
export async function readPdf(bytes) {
  const { OPS } = await getResolvedPDFJS();
  const document = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  const pages = [];
  for (let number = 1; number <= document.numPages; number += 1) {
    const page = await document.getPage(number);
    const [, , width, height] = page.view;
    const { items } = await page.getTextContent();
    const texts = items
      .filter(({ str }) => str.trim() !== '')
      .map(({ str, transform, width: length }) => ({
        text: str,
        left: transform[4],
        right: transform[4] + length,
        baseline: height - transform[5],
      }));
    const paths = async () => {
      const { fnArray, argsArray } = await page.getOperatorList();
      return argsArray.filter((_, index) => fnArray[index] === OPS.constructPath);
    };
    const text = texts.map((it) => it.text).join(' ');
    pages.push({ width, height, texts, paths, text: text.replace(/\s+/g, ' ') });
  }
  return pages;
}

export async function pagesOf(answer) {
  const { status, headers, body, bytes } = await answer;
  expect(status, body?.message).toBe(200);
  expect(headers['content-type']).toBe('application/pdf');
  return readPdf(bytes);
}

export async function textOf(answer) {
  return (await pagesOf(answer)).map(({ text }) => text).join(' ');
}

/** Paints the page's last shape as a 203 dpi printer would, and reads a row of it as a scanner. */
export async function scan(page) {
  const DOTS_PER_POINT = 203 / 72;
  // A rectangle is a move, three lines and a close: each an operator, then its coordinates.
  const RECTANGLE_LENGTH = 13;
  const [, [steps]] = (await page.paths()).at(-1);
  const row = new BitArray(Math.round(page.width * DOTS_PER_POINT));
  for (let start = 0; start < steps.length; start += RECTANGLE_LENGTH) {
    const [left, right] = [steps[start + 1], steps[start + 4]];
    row.setRange(Math.round(left * DOTS_PER_POINT), Math.round(right * DOTS_PER_POINT));
  }
  return new Code128Reader().decodeRow(0, row).getText();
}
