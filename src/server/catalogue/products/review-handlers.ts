import { isBlank } from '#domain/shared/text.ts';
import { parseWhole } from '#domain/shared/typed-numbers.ts';
import { phrase } from '#domain/texts/texts.ts';
import { refuseIfGone } from '#server/accounts/store.ts';
import { inSnapshot } from '#server/platform/db/snapshot.ts';
import type { Db } from '#server/platform/db/tables.ts';
import type { Call, Caller, Handlers } from '#server/platform/http/handler.ts';
import { forbidden, invalid, notFound } from '#server/platform/http/refusals.ts';
import { refuseIfOutdated } from '#server/platform/http/versions.ts';
import type { Shop } from '#server/platform/shop.ts';
import { openProduct } from './handlers.ts';
import { findReview, recentReviews, type FoundReview } from './review-lists.ts';
import { removeReview, saveReply, saveReview } from './reviews.ts';

type ReviewOperation =
  'reviewProduct' | 'getOwnReview' | 'getReview' | 'listReviews' | 'replyToReview' | 'deleteReview';

/** For its author and the admins. */
async function requireReview(
  db: Db,
  path: Call<'getReview'>['params'],
  caller: Caller,
): Promise<FoundReview> {
  const found = await findReview(db, path.id, 'id', path.reviewId);
  if (!found) throw notFound(phrase('reviews.unknown'));
  if (!caller.isAdmin && found.authorId !== caller.id) throw forbidden();
  return found;
}

export function reviewHandlers({ db, now }: Shop): Handlers<ReviewOperation> {
  return {
    reviewProduct: ({ params, body, caller, texts }) =>
      db.transaction().execute(async (trx) => {
        await refuseIfGone(trx, caller.id);
        const { key } = await openProduct(trx, params.id, caller.isAdmin);
        const rating = parseWhole(body.rating, 1, 5);
        if (rating === undefined) throw invalid({ rating: phrase('catalogue.ratingInvalid') });
        const { comment = '' } = body;
        await saveReview(trx, key, {
          userId: caller.id,
          name: caller.name,
          rating,
          comment: isBlank(comment) ? texts.catalogue.emptyComment : comment.trim(),
          createdAt: now(),
        });
        return { message: texts.catalogue.reviewSaved };
      }),

    async getOwnReview({ params, caller }) {
      const { product } = await openProduct(db, params.id, caller.isAdmin);
      return { review: (await findReview(db, product._id, 'user_id', caller.id))?.review };
    },

    getReview: async ({ params, caller }) => (await requireReview(db, params, caller)).review,

    listReviews: ({ query }) => inSnapshot(db, (trx) => recentReviews(trx, query)),

    replyToReview: ({ params, body, caller }) =>
      db.transaction().execute(async (trx) => {
        const { review } = await requireReview(trx, params, caller);
        const text = isBlank(body.text) ? '' : body.text.trim();
        refuseIfOutdated(body.version, review.version, phrase('reviews.outdated'));
        if (text === (review.reply?.text ?? '')) return review;
        await saveReply(trx, review._id, text, now());
        return (await requireReview(trx, params, caller)).review;
      }),

    deleteReview: ({ params, query, caller, texts }) =>
      db.transaction().execute(async (trx) => {
        const { productKey, review } = await requireReview(trx, params, caller);
        refuseIfOutdated(query.version, review.version, phrase('reviews.outdated'));
        await removeReview(trx, productKey, review._id);
        return { message: texts.reviews.removed };
      }),
  };
}
