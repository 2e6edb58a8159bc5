import { layoutMessages } from '#domain/messages/layout.ts';
import { RECEIPTS_PATH } from '#domain/shared/links.ts';
import { receiptsIn } from '#machines/checkout/guest-orders.ts';
import { useApp, useSettings } from '#ui/actors/app-context.ts';
import type { NavLink } from './links.ts';

const LINK = { href: RECEIPTS_PATH, label: layoutMessages.receipts };

/** A past guest keeps the way to their orders after the shop has stopped taking guests. */
export function useReceiptsLink(): NavLink[] {
  const { storage } = useApp();
  return useSettings().guestCheckout || receiptsIn(storage).length > 0 ? [LINK] : [];
}
