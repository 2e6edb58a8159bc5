import type { ContextFrom } from 'xstate';
import type { ProductSummary } from '#api/schema.d.ts';
import { MAX_PROMOTED_IDS } from '#domain/catalogue/promotions.ts';
import { DISCOUNTS_PATH } from '#domain/shared/admin-links.ts';
import { listLocation } from '#domain/shared/admin-list.ts';
import {
  promotionSelectionMachine,
  type SelectionEvent,
} from '#machines/catalogue/admin/promotion-selection.ts';
import { promotableProducts, type Matching } from '#machines/catalogue/admin/promotions.ts';
import { listControlsMachine } from '#machines/shared/list-controls.ts';
import { useRequest } from '#ui/actors/use-request.ts';
import { useScreen } from '#ui/actors/use-screen.ts';
import type { AdminListView } from '../../list/use-admin-list.ts';

export const PRODUCTS_ANCHOR = 'produits';

export interface PromotionView {
  list: AdminListView<ProductSummary>;
  selection: ContextFrom<typeof promotionSelectionMachine>;
  isAll: boolean;
  /** No more products can be ticked one by one. */
  isFull: boolean;
  /** How many products are chosen, over all pages. */
  count: number;
  target: { ids: string[] } | { matching: Matching };
  /** Those of them that the owner has seen. */
  seen: ProductSummary[];
  send: (event: SelectionEvent) => void;
}

/** The list and "all that match" are given the same filters, so they name the same products. */
export function usePromotion(): PromotionView {
  const [controls, sendToList] = useScreen(listControlsMachine, {
    path: DISCOUNTS_PATH,
    sortKeys: [],
  });
  const [snapshot, send] = useScreen(promotionSelectionMachine, {});
  const { view, text, pageSize } = controls.context;
  const { ids } = snapshot.context;
  const matching = {
    keyword: view.keyword || undefined,
    Cg: view.category === '' ? undefined : view.category,
    onPromotion: view.onPromotion,
  };
  const request = useRequest(promotableProducts(matching, view.page, pageSize));
  const isAll = snapshot.matches('allMatching');
  const rows = request.data?.rows ?? [];
  const seenOf = (id: string): ProductSummary | never[] =>
    rows.find(({ _id }) => _id === id) ?? snapshot.context.seen[id] ?? [];
  return {
    list: {
      ...request,
      view,
      text,
      pageSize,
      sortKeys: [],
      hrefFor: (changes) =>
        `${listLocation(DISCOUNTS_PATH, { ...view, ...changes })}#${PRODUCTS_ANCHOR}`,
      send: sendToList,
    },
    selection: snapshot.context,
    isAll,
    isFull: ids.length >= MAX_PROMOTED_IDS,
    count: isAll ? (request.data?.total ?? 0) : ids.length,
    target: isAll ? { matching } : { ids },
    seen: isAll ? rows : ids.flatMap(seenOf),
    send,
  };
}
