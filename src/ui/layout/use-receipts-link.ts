import { RECEIPTS_PATH } from '#domain/shared/links.ts';
import { receiptsIn } from '#machines/checkout/guest-orders.ts';
import { useApp, useSettings } from '#ui/actors/app-context.ts';
import type { NavLink } from './links.ts';

/** A past guest keeps the way to their orders after the shop has stopped taking guests. */
export function useReceiptsLink(): NavLink[] {
  const { storage, texts } = useApp();
  const link = { href: RECEIPTS_PATH, label: texts.layout.receipts };
  return useSettings().guestCheckout || receiptsIn(storage).length > 0 ? [link] : [];
}
