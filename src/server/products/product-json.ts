import { sql } from 'kysely';
import type { components } from '#api/schema.d.ts';
import { MILLIMES_PER_DINAR } from '#domain/money.ts';
import type { JsonSql, JsonWriter, Members } from '../db/json.ts';

export const RATING_SCALE = 1000;
const SHOWN_REVIEWS = 100;

type MembersOf<Schema extends keyof components['schemas']> = Record<
  keyof components['schemas'][Schema],
  Members[string]
>;

function summaryMembers(json: JsonWriter): MembersOf<'ProductSummary'> {
  const ofSizes = (value: JsonSql): JsonSql => json.values(value, 'size.position');
  /** A list that says nothing of any size is left out of the answer. */
  const ifAny = (condition: string, value: JsonSql): Members[string] => ({
    optional: sql`case when ${sql.raw(condition)} then ${ofSizes(value)} end`,
  });
  const halfStars = `(product.mean_rating * 2 + ${RATING_SCALE / 2}) / ${RATING_SCALE}`;
  return {
    _id: json.text('product.id'),
    version: json.asIs('product.version'),
    name: json.text('product.name'),
    description: json.text('product.description'),
    price: json.quotient('max(size.price) filter (where size.position = 0)', MILLIMES_PER_DINAR),
    promotion: json.asIs('product.promotion'),
    active: json.flag('product.active'),
    images: json.asIs('product.images'),
    imagesColors: json.asIs('product.colors'),
    hasColors: json.flag('product.has_colors'),
    sizes: ofSizes(sql`size.name`),
    sizesPrices: ofSizes(json.quotient('size.price', MILLIMES_PER_DINAR)),
    sizesStock: ifAny('count(size.stock) > 0', sql`coalesce(size.stock, 0)`),
    sizesSkus: ifAny("max(size.sku) <> ''", sql`size.sku`),
    sizesBarcodes: ifAny("max(size.barcode) <> ''", sql`size.barcode`),
    sizesWeights: ifAny('max(size.weight) > 0', sql`size.weight`),
    countInStock: json.asIs('product.stock'),
    category: sql`(select names from category_sets where key = product.category_set)`,
    rating: json.quotient(halfStars, 2),
    numReviews: json.asIs('product.review_count'),
    createdAt: json.instant('product.created_at'),
  };
}

function latestReviews(json: JsonWriter): JsonSql {
  const review: MembersOf<'Review'> = {
    _id: json.text('review.id'),
    name: json.text('review.name'),
    rating: json.asIs('review.rating'),
    comment: json.text('review.comment'),
    createdAt: json.instant('review.created_at'),
  };
  const newestFirst = 'created_at desc, number desc';
  return sql`(
    select ${json.list(json.object(review), newestFirst)} from (
      select * from reviews where product_key = product.key
      order by ${sql.raw(newestFirst)} limit ${sql.lit(SHOWN_REVIEWS)}
    ) as review)`;
}

function overSizes(object: JsonSql): JsonSql {
  return sql`(
    select ${object} from (
      select * from product_sizes where product_key = product.key order by position
    ) as size)`;
}

/** The `ProductSummary` of the statement's row named `product`. */
export function summaryJson(json: JsonWriter): JsonSql {
  return overSizes(json.object(summaryMembers(json)));
}

/** The same, with its reviews. */
export function productJson(json: JsonWriter): JsonSql {
  return overSizes(json.object({ ...summaryMembers(json), reviews: latestReviews(json) }));
}
