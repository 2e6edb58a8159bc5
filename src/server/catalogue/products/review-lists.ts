import type { SelectQueryBuilder } from 'kysely';
import type { ProductReview } from '#api/schema.d.ts';
import { JsonWriter } from '#server/platform/db/json.ts';
import type { Database, Db } from '#server/platform/db/tables.ts';
import { Page, sliceOf, type Paging } from '#server/platform/http/answers.ts';
import { reviewMembers } from './product-json.ts';
import type { ProductRow, ReviewRow } from './tables.ts';

export interface FoundReview {
  productKey: number;
  authorId: string | null;
  review: ProductReview;
}

type Reviews = SelectQueryBuilder<
  Database & { review: ReviewRow; product: ProductRow },
  'review' | 'product',
  object
>;

/** Newest first. */
async function readReviews(db: Db, narrow: (all: Reviews) => Reviews): Promise<FoundReview[]> {
  const json = new JsonWriter(db);
  const members = {
    ...reviewMembers(json),
    product: json.text('product.id'),
    productName: json.text('product.name'),
  };
  const all = db
    .selectFrom('reviews as review')
    .innerJoin('products as product', 'product.key', 'review.product_key');
  const rows = await narrow(all)
    .select(['product.key as productKey', 'review.user_id as authorId'])
    .select(json.object(members).as('written'))
    .orderBy('review.created_at', 'desc')
    .orderBy('review.id', 'desc')
    .execute();
  return rows.map(({ written, ...row }) => ({
    ...row,
    review: JSON.parse(written) as ProductReview,
  }));
}

export async function findReview(
  db: Db,
  productId: string,
  by: 'id' | 'user_id',
  id: string,
): Promise<FoundReview | undefined> {
  const [found] = await readReviews(db, (all) =>
    all.where('product.id', '=', productId).where(`review.${by}`, '=', id),
  );
  return found;
}

export async function reviewsBy(db: Db, userId: string): Promise<ProductReview[]> {
  const found = await readReviews(db, (all) => all.where('review.user_id', '=', userId));
  return found.map(({ review }) => review);
}

export async function recentReviews(db: Db, paging: Paging): Promise<Page<ProductReview>> {
  const { limit, offset } = sliceOf(paging);
  const { total } = await db
    .selectFrom('reviews')
    .select(({ fn }) => fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const found = await readReviews(db, (all) => all.limit(limit).offset(offset));
  return new Page(
    found.map(({ review }) => review),
    total,
  );
}
