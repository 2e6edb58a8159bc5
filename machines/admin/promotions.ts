import type { ProductSummary, PromotionInput } from '#api/schema.d.ts';
import { discountMessages } from '#domain/messages/admin-discounts.ts';
import { dataOf, pageOf, type Paged } from '#machines/shared/answers.ts';
import type { Command } from '#machines/shared/command.ts';
import type { Query } from '#machines/shared/request.ts';

const messages = discountMessages.products;

export type Matching = NonNullable<PromotionInput['matching']>;

/** Newest first, an order that a promotion does not change, so rows stay where they were ticked. */
export function promotableProducts(
  matching: Matching,
  page: number,
  limit: number,
): Query<Paged<ProductSummary>> {
  const filter = matching.keyword ? undefined : ('date' as const);
  const query = { ...matching, filter, page, limit, includeInactive: true };
  return {
    key: JSON.stringify(query),
    load: (api, signal) => pageOf(api.GET('/api/products', { params: { query }, signal })),
  };
}

/** A promotion of zero clears it. */
export function setPromotion(
  body: PromotionInput & { promotion: number },
  count: number,
  onSet: () => void,
): Command<{ products: number }> {
  const { promotion } = body;
  return {
    confirmation:
      promotion === 0
        ? { title: messages.clearTitle(count), text: messages.clearText, action: messages.clear }
        : {
            title: messages.applyTitle(promotion, count),
            text: messages.applyText,
            action: messages.apply,
          },
    run: ({ api }) => dataOf(api.PUT('/api/promotions', { body })),
    conclude: ({ products }, { notify }) => {
      const text =
        promotion === 0 ? messages.cleared(products) : messages.applied(promotion, products);
      notify({ tone: 'success', text });
      onSet();
    },
  };
}
