import { BadgePercent, ChartColumn, ClipboardList, Package, Settings, Users } from 'lucide-react';
import {
  DASHBOARD_PATH,
  DISCOUNTS_PATH,
  ORDER_LIST_PATH,
  PRODUCT_LIST_PATH,
  SETTINGS_PATH,
  USER_LIST_PATH,
} from '#domain/admin-links.ts';
import { adminMenuMessages as text } from '#domain/messages/admin-menu.ts';
import type { NavLink } from './links.ts';

export const ADMIN_LINKS: readonly NavLink[] = [
  { href: DASHBOARD_PATH, label: text.dashboard, icon: ChartColumn },
  { href: ORDER_LIST_PATH, label: text.orders, icon: ClipboardList },
  { href: PRODUCT_LIST_PATH, label: text.products, icon: Package },
  { href: DISCOUNTS_PATH, label: text.discounts, icon: BadgePercent },
  { href: USER_LIST_PATH, label: text.users, icon: Users },
  { href: SETTINGS_PATH, label: text.settings, icon: Settings },
];
