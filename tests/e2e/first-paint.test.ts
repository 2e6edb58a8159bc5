import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { testSharingShop } from '#tests/support/browser.ts';

const test = testSharingShop({ demo: true });

const SCRIPTS = '**/assets/*.js';
const TOLERANCE_PX = 1;

interface Mark {
  /** A text with its colour and its ground, or the address of a picture. */
  look: string;
  box: number[];
}

/** Every text and picture that starts in the viewport. */
function marksOn(page: Page): Promise<Mark[]> {
  return page.evaluate(async () => {
    await document.fonts.ready;
    const groundOf = (element: Element): string => {
      const { backgroundColor } = getComputedStyle(element);
      const isClear = backgroundColor === 'rgba(0, 0, 0, 0)';
      return isClear && element.parentElement ? groundOf(element.parentElement) : backgroundColor;
    };
    const marks = [...document.images].map((image) => ({
      look: image.srcset + image.sizes || image.src,
      rect: image.getBoundingClientRect(),
    }));
    const texts = document.createTreeWalker(document.getElementById('root'), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { parentElement, textContent } = texts.currentNode;
      if (textContent.trim() === '' || parentElement.closest('.unseen, .purchase, .select'))
        continue;
      const range = new Range();
      range.selectNode(texts.currentNode);
      marks.push({
        look: `${textContent.trim()}, ${getComputedStyle(parentElement).color} on ${groundOf(parentElement)}`,
        rect: range.getBoundingClientRect(),
      });
    }
    return marks
      .filter(({ rect }) => rect.width > 0 && rect.top < innerHeight)
      .map(({ look, rect }) => ({ look, box: [rect.x, rect.y, rect.width, rect.height] }));
  });
}

/** What the server paints at `path`, then what the app draws first, and the calls that it makes. */
async function handOver(page: Page, path: string) {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(SCRIPTS, (route) => released.then(() => route.continue()));
  await page.goto(path, { waitUntil: 'commit' });
  await page.locator('#first-answers').waitFor({ state: 'attached' });
  const painted = await marksOn(page);

  const arrival = await page.evaluateHandle(() => ({
    heading: new Promise((resolve) => {
      new MutationObserver(() =>
        resolve(document.querySelector('#contenu h1')?.textContent),
      ).observe(document.getElementById('root'), { childList: true });
    }),
  }));
  release();
  const firstHeading = await arrival.evaluate(({ heading }) => heading);
  const drawn = await marksOn(page);
  const calls = await page.evaluate(() =>
    performance.getEntriesByType('resource').filter(({ name }) => name.includes('/api/')),
  );
  await page.unroute(SCRIPTS);
  return { painted, drawn, firstHeading, calls };
}

test.for([
  ['phone', 'light'],
  ['desk', 'dark'],
] as const)(
  'on a %s, in %s mode, the app takes over from the page and nothing moves',
  async ([screen, colorScheme], { shop, openPage }) => {
    const products = await (await fetch(`${shop.url}/api/products`)).json();
    const withSizes = products.find(({ sizes, promotion }) => sizes.length > 1 && promotion > 0);
    const withColors = products.find(({ hasColors }) => hasColors);
    const page = await openPage(screen, { stillCopy: true });
    await page.emulateMedia({ colorScheme });

    for (const path of [
      '/',
      '/shop?cg=Chat&filter=Rating',
      `/product/${withSizes._id}`,
      `/product/${withColors._id}?fbclid=abc`,
    ]) {
      const { painted, drawn, firstHeading, calls } = await handOver(page, path);
      const moved = painted
        .map((mark) => ({ ...mark, twins: drawn.filter(({ look }) => look === mark.look) }))
        .filter(
          ({ box, twins }) =>
            !twins.some((twin) =>
              twin.box.every((length, side) => Math.abs(length - box[side]) <= TOLERANCE_PX),
            ),
        );
      expect(painted.length, path).toBeGreaterThan(5);
      expect
        .soft(
          moved.map((mark) => JSON.stringify(mark)),
          path,
        )
        .toEqual([]);
      expect(firstHeading, `${path} is whole when first drawn`).toBeTruthy();
      expect(calls, path).toEqual([]);
      if (path === '/') await page.locator('#produits li').nth(23).waitFor();
    }
  },
);

test('the tags of the landing page do not follow the shopper', async ({ desk }) => {
  await desk.goto('/about');
  const canonical = desk.locator('link[rel=canonical]');
  expect(await canonical.getAttribute('href')).toMatch(/\/about$/);
  await desk.getByRole('banner').getByRole('link', { name: 'Contact' }).click();
  await canonical.waitFor({ state: 'detached' });
  expect(await desk.locator('meta[property^="og:"]').count()).toBe(0);
});
