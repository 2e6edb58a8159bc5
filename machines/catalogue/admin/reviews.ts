import type { ProductReview } from '#api/schema.d.ts';
import { adminReviewMessages as messages } from '#domain/messages/admin-reviews.ts';
import { reviewMessages } from '#domain/messages/reviews.ts';
import { mergeFields } from '#domain/shared/merge.ts';
import { isBlank } from '#domain/shared/text.ts';
import { dataOf, pageOf, type Paged } from '#machines/shared/answers.ts';
import type { FormDefinition } from '#machines/shared/form.ts';
import { savesRecord, type Editing } from '#machines/shared/record-form.ts';
import type { Query } from '#machines/shared/request.ts';

export const REVIEWS_PER_PAGE = 20;

type ReplyValues = Editing<{ text: string }, ProductReview>;

/** A reply answers what its author read, so a rewritten review counts as a change too. */
const LABELS = {
  rating: messages.rating,
  comment: messages.comment,
  text: reviewMessages.shopReply,
};

function fieldsOf({ rating, comment, reply }: ProductReview): Record<keyof typeof LABELS, string> {
  return { rating: String(rating), comment, text: reply?.text ?? '' };
}

export function recentReviewsQuery(page: number): Query<Paged<ProductReview>> {
  const query = { page, limit: REVIEWS_PER_PAGE };
  return {
    key: `reviews ${page}`,
    load: (api, signal) => pageOf(api.GET('/api/reviews', { params: { query }, signal })),
  };
}

export function replyForm(
  review: ProductReview,
  onSaved: () => void,
): FormDefinition<ReplyValues, ProductReview> {
  const params = { path: { id: review.product, reviewId: review._id } };
  return {
    initialValues: { text: fieldsOf(review).text, saved: review },
    check: ({ text, saved }) => ({
      text: isBlank(text) && saved.reply === undefined ? messages.textRequired : undefined,
    }),
    ...savesRecord<ReplyValues, ProductReview>({
      read: ({ api }) => dataOf(api.GET('/api/products/{id}/reviews/{reviewId}', { params })),
      write: ({ text, saved: { version } }, { api }) => {
        const body = { text, version };
        return dataOf(api.PUT('/api/products/{id}/reviews/{reviewId}/reply', { params, body }));
      },
      merge({ text, saved }, latest) {
        const before = fieldsOf(saved);
        const mine = { ...before, text: text.trim() };
        const { value, changes } = mergeFields(LABELS, { before, theirs: fieldsOf(latest), mine });
        return { value: { text: value.text, saved: latest }, changes };
      },
      isEdited: ({ text, saved }) => text.trim() !== fieldsOf(saved).text,
    }),
    conclude: ({ reply }, { notify }) => {
      notify({ tone: 'success', text: reply ? messages.published : messages.withdrawn });
      onSaved();
    },
  };
}
