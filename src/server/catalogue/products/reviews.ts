import { sql } from 'kysely';
import type { Db } from '#server/platform/db/tables.ts';
import { newId } from '#server/platform/ids.ts';
import { amendProducts } from '../writer/write.ts';
import { RATING_SCALE } from './product-json.ts';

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
  await amendProducts(trx, [{ key }], { review_count: Number(count), mean_rating: mean });
}

/** Rewrites the author's earlier review, which keeps its id and the shop's reply. */
export async function saveReview(trx: Db, key: number, review: NewReview): Promise<void> {
  const { userId = null, createdAt, ...content } = review;
  const { last } = await trx
    .selectFrom('reviews')
    .select(({ fn }) => fn.max<number | null>('number').as('last'))
    .where('product_key', '=', key)
    .executeTakeFirstOrThrow();
  const written = { ...content, number: (last ?? 0) + 1, created_at: createdAt };
  await trx
    .insertInto('reviews')
    .values({
      ...written,
      id: newId(),
      product_key: key,
      user_id: userId,
      is_demo: Number(userId === null),
      version: 1,
      is_verified: 0,
      reply: '',
    })
    .onConflict((conflict) =>
      conflict
        .columns(['user_id', 'product_key'])
        .doUpdateSet((row) => ({ ...written, version: row('reviews.version', '+', 1) })),
    )
    .execute();
  if (userId !== null) await markPurchases(trx, userId);
  await recountReviews(trx, key);
}

/** Call it when an account writes a review, and when a delivery to it is noted or taken back. */
export async function markPurchases(trx: Db, userId: string): Promise<void> {
  const wasDelivered = sql<number>`case when exists (
    select 1 from orders join order_lines on order_number = orders.number
    where orders.user_id = ${userId} and delivered_at is not null
      and product_id = (select id from products where key = reviews.product_key)
  ) then 1 else 0 end`;
  await trx
    .updateTable('reviews')
    .set({ is_verified: wasDelivered })
    .where('user_id', '=', userId)
    // Any review that is written empties the shop's caches.
    .where('is_verified', '!=', wasDelivered)
    .execute();
}

/** A blank reply withdraws the last one. */
export async function saveReply(trx: Db, id: string, reply: string, at: number): Promise<void> {
  await trx
    .updateTable('reviews')
    .set((row) => ({
      reply,
      replied_at: reply === '' ? null : at,
      version: row('version', '+', 1),
    }))
    .where('id', '=', id)
    .execute();
}

export async function removeReview(trx: Db, key: number, id: string): Promise<void> {
  await trx.deleteFrom('reviews').where('id', '=', id).execute();
  await recountReviews(trx, key);
}
