// Draws the demo catalogue's pictures. With arguments, only the products whose slug holds one of them.
import { mkdir, writeFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { DEMO_PRODUCTS } from '#server/catalogue/demo/catalogue.ts';
import { PICTURE_SIDE, picturesOf } from '#server/catalogue/demo/demo-product.ts';
import { launchChromium } from '#tests/support/chromium.ts';
import { INK } from './light.ts';
import { PACKSHOTS } from './packshots.ts';
import { group, tag } from './svg.ts';

const FOLDER = new URL('../../src/server/catalogue/demo/pictures/', import.meta.url);
const FLOOR = 826;

/** Chromium draws, because sharp's own SVG renderer takes many seconds over these blurs. */
async function photograph(page: Page, drawing: string): Promise<Buffer> {
  const canvas = { width: PICTURE_SIDE, height: PICTURE_SIDE, style: 'position: fixed; inset: 0' };
  await page.setContent(
    tag('svg', canvas, group(`translate(${PICTURE_SIDE / 2} ${FLOOR})`, drawing)),
  );
  const shot = await page.screenshot({ omitBackground: true });
  return sharp(shot).webp({ quality: 72, alphaQuality: 75, smartSubsample: true }).toBuffer();
}

const filters = process.argv.slice(2);
const products = DEMO_PRODUCTS.filter(
  ({ slug }) => filters.length === 0 || filters.some((filter) => slug.includes(filter)),
);

await mkdir(FOLDER, { recursive: true });
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: PICTURE_SIDE, height: PICTURE_SIDE } });
  for (const product of products) {
    const draw = PACKSHOTS[product.slug];
    if (!draw) throw new Error(`No packshot is described for "${product.slug}".`);
    for (const { fileName, color = INK } of picturesOf(product)) {
      const picture = await photograph(page, draw(color));
      await writeFile(new URL(fileName, FOLDER), picture);
      console.log(`${fileName} ${Math.round(picture.length / 1024)} KB`);
    }
  }
} finally {
  await browser.close();
}
