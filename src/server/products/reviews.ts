import type { Db } from '../db/tables.ts';
import { newId } from '../ids.ts';

const RATING_SCALE = 1000;

export interface NewReview {
  /** Absent for a sample of the demo catalogue. */
  userId?: string;
  name: string;
  rating: number;
  comment: string;
  createdAt: number;
}

/** Counted afresh rather than adjusted, so the product's figures cannot drift from its reviews. */
export async function recountReviews(trx: Db, key: number): Promise<void> {
  const { count, sum } = await trx
    .selectFrom('reviews')
    .select(({ fn }) => [fn.countAll().as('count'), fn.sum('rating').as('sum')])
    .where('product_key', '=', key)
    .executeTakeFirstOrThrow();
  const mean = Math.floor((Number(sum) * RATING_SCALE) / Math.max(1, Number(count)));
  await trx
    .updateTable('products')
    .set({ review_count: Number(count), mean_rating: mean })
    .where('key', '=', key)
    .execute();
}

/** Replaces the author's earlier review. */
export async function saveReview(trx: Db, key: number, review: NewReview): Promise<void> {
  const { userId, createdAt, ...content } = review;
  if (userId !== undefined) {
    await trx
      .deleteFrom('reviews')
      .where('user_id', '=', userId)
      .where('product_key', '=', key)
      .execute();
  }
  const { last } = await trx
    .selectFrom('reviews')
    .select(({ fn }) => fn.max<number | null>('number').as('last'))
    .where('product_key', '=', key)
    .executeTakeFirstOrThrow();
  await trx
    .insertInto('reviews')
    .values({
      ...content,
      id: newId(),
      product_key: key,
      number: (last ?? 0) + 1,
      // Looked up, because the account may have been deleted since the request began.
      user_id:
        userId === undefined ? null : trx.selectFrom('users').select('id').where('id', '=', userId),
      is_demo: Number(userId === undefined),
      created_at: createdAt,
    })
    .execute();
  await recountReviews(trx, key);
}
