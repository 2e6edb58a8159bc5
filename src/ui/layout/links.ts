import { ClipboardList, Package, Users, type LucideIcon } from 'lucide-react';
import { ORDER_LIST_PATH, PRODUCT_LIST_PATH, USER_LIST_PATH } from '#domain/admin-links.ts';
import { layoutMessages as text } from '#domain/messages/layout.ts';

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

export const ADMIN_LINKS: readonly NavLink[] = [
  { href: USER_LIST_PATH, label: text.users, icon: Users },
  { href: PRODUCT_LIST_PATH, label: text.products, icon: Package },
  { href: ORDER_LIST_PATH, label: text.orders, icon: ClipboardList },
];

export const AISLE_LINKS: readonly NavLink[] = [
  { href: '/shop/?cg=Chien', label: text.footer.dogs },
  { href: '/shop/?cg=Chat', label: text.footer.cats },
  { href: '/shop/?cg=Autre', label: text.footer.others },
];

export const PAGE_LINKS: readonly NavLink[] = [
  { href: '/', label: text.home },
  ...MAIN_LINKS,
  { href: '/delivery', label: text.delivery },
];

/** The value of `aria-current` for a link to `href`, seen from `path`. */
export function currentPage(href: string, path: string): 'page' | undefined {
  return path === href || path.startsWith(`${href}/`) ? 'page' : undefined;
}
