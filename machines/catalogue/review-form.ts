import { onlyErrors } from '#domain/shared/failure.ts';
import { phrase } from '#domain/texts/texts.ts';
import { dataOf } from '#machines/shared/answers.ts';
import type { FormDefinition } from '#machines/shared/form.ts';

const MAX_COMMENT_LENGTH = 2000;

type ReviewValues = Record<'rating' | 'comment', string>;

const BLANK: ReviewValues = { rating: '', comment: '' };

/** The comment may stay blank: the server writes its own words in its place. */
export function reviewForm(id: string, onPublished: () => void): FormDefinition<ReviewValues> {
  return {
    initialValues: BLANK,
    check: ({ rating, comment }) =>
      onlyErrors({
        rating: rating === '' ? phrase('product.reviews.ratingRequired') : undefined,
        comment:
          comment.length > MAX_COMMENT_LENGTH
            ? phrase('product.reviews.commentTooLong', MAX_COMMENT_LENGTH)
            : undefined,
      }),
    submit: ({ rating, comment }, { api }) =>
      dataOf(
        api.POST('/api/products/{id}/reviews', {
          params: { path: { id } },
          body: { rating: Number(rating), comment },
        }),
      ),
    valuesAfter: () => BLANK,
    conclude: (_, app) => {
      app.notify({ tone: 'success', text: app.texts.product.reviews.published });
      onPublished();
    },
  };
}
