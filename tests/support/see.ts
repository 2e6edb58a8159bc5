// Assertions that wait for the page to get there, so that no test needs a pause.
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

/** Amounts hold no-break spaces, which a test can then write as plain ones. */
function withPlainSpaces(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

function poll<T>(locator: Locator, read: () => Promise<T>): ReturnType<typeof expect.poll<T>> {
  return expect.poll(read, { message: String(locator) });
}

/** At least one match is visible. */
export async function see(locator: Locator): Promise<void> {
  await poll(locator, () => locator.filter({ visible: true }).count()).toBeGreaterThan(0);
}

/** Exactly this many matches are visible. */
export async function seeCount(locator: Locator, count: number): Promise<void> {
  await poll(locator, () => locator.filter({ visible: true }).count()).toBe(count);
}

/** No match is visible. A page that has not loaded yet passes too: first `see` something else. */
export function seeNo(locator: Locator): Promise<void> {
  return seeCount(locator, 0);
}

/** The visible matches contain this text. */
export async function seeText(locator: Locator, text: string | RegExp): Promise<void> {
  const read = async (): Promise<string> =>
    withPlainSpaces((await locator.filter({ visible: true }).allInnerTexts()).join(' '));
  await poll(locator, read).toMatch(typeof text === 'string' ? withPlainSpaces(text) : text);
}

export async function seeValue(field: Locator, value: string): Promise<void> {
  await poll(field, () => field.inputValue()).toBe(value);
}

export async function seeFocus(locator: Locator): Promise<void> {
  await poll(locator, () => locator.evaluate((node) => node === document.activeElement)).toBe(true);
}

/** The page is at this path, query included. */
export async function seePath(page: Page, path: string | RegExp): Promise<void> {
  const current = expect.poll(() => {
    const { pathname, search } = new URL(page.url());
    return pathname + search;
  });
  await (typeof path === 'string' ? current.toBe(path) : current.toMatch(path));
}
