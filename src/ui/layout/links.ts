import type { LucideIcon } from 'lucide-react';
import type { Category } from '#domain/catalogue/categories.ts';
import { layoutMessages as text } from '#domain/messages/layout.ts';
import { DASHBOARD_PATH } from '#domain/shared/admin-links.ts';

export interface NavLink {
  href: string;
  label: string;
  icon?: LucideIcon;
}

export const MAIN_LINKS: readonly NavLink[] = [
  { href: '/shop', label: text.shop },
  { href: '/contactus', label: text.contact },
  { href: '/about', label: text.about },
];

const MAX_AISLE_LINKS = 6;

export function aisleLinks(categories: readonly Category[]): NavLink[] {
  return categories
    .slice(0, MAX_AISLE_LINKS)
    .map(({ name }) => ({ href: `/shop/?cg=${encodeURIComponent(name)}`, label: name }));
}

export const PAGE_LINKS: readonly NavLink[] = [
  { href: '/', label: text.home },
  ...MAIN_LINKS,
  { href: '/delivery', label: text.delivery },
];

export const LEGAL_LINKS: readonly NavLink[] = [
  { href: '/terms', label: text.footer.terms },
  { href: '/privacy', label: text.footer.privacy },
];

/** The value of `aria-current` for a link to `href`, seen from `path`. */
export function currentPage(href: string, path: string): 'page' | undefined {
  // Every admin page is under the dashboard's address, and none is part of it.
  const isBelow = href !== DASHBOARD_PATH && path.startsWith(`${href}/`);
  return path === href || path === `${href}/` || isBelow ? 'page' : undefined;
}
