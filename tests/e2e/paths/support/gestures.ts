// What several workflows do to a page, or look for on it.
import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { liveClient } from '#tests/support/live-shop.ts';

export const main = (page) => page.getByRole('main');
export const header = (page) => page.getByRole('banner');
export const alertOf = (page) => main(page).getByRole('alert');
export const field = (page, label) => page.getByLabel(label, { exact: true });
export const button = (within, name) => within.getByRole('button', { name, exact: true });
export const link = (within, name) => within.getByRole('link', { name, exact: true });
export const cartIcon = (page) => header(page).getByRole('link', { name: /^Panier/ });

/** A button that shows a spinner says that it is disabled. */
export const busyButton = (within, name) => within.getByRole('button', { name, disabled: true });
export const readyButton = (within, name) => within.getByRole('button', { name, disabled: false });

export const newEmail = () => `${randomUUID()}@example.com`;
export const dinars = (cents) => `${(cents / 100).toFixed(2).replace('.', ',')} dt`;

export function stored(page, key) {
  return page.evaluate((name) => JSON.parse(localStorage.getItem(name) ?? 'null'), key);
}

export async function inOtherTab(page, path, act) {
  const tab = await page.context().newPage();
  await tab.goto(path);
  await act(tab);
  await tab.close();
}

export async function submitSignIn(page, { email, password }) {
  await main(page).getByRole('heading', { name: "S'identifier" }).waitFor();
  // Over an interrupted checkout, the page has a second form with an e-mail.
  const form = page.locator('form', { has: button(page, "S'identifier") });
  await field(form, 'E-mail').fill(email);
  await field(form, 'Mot de passe').fill(password);
  await button(form, "S'identifier").click();
}

/** Ends the page's session on the server, behind its back. */
export async function revokeSession({ shop, page }) {
  const userInfo = await stored(page, 'userInfo');
  const { status } = await liveClient(shop, { userInfo }).post('/api/users/logout');
  expect(status).toBe(200);
}
