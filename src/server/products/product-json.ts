import { sql, type Expression } from 'kysely';
import type { components } from '#api/schema.d.ts';
import type { JsonSql, JsonWriter } from '../db/json.ts';

const SHOWN_REVIEWS = 100;

function latestReviews(json: JsonWriter, key: Expression<unknown>): JsonSql {
  const review: Record<keyof components['schemas']['Review'], JsonSql> = {
    _id: json.text('review.id'),
    name: json.text('review.name'),
    rating: json.asIs('review.rating'),
    comment: json.text('review.comment'),
    createdAt: json.instant('review.created_at'),
  };
  const newestFirst = 'created_at desc, number desc';
  return sql`(
    select ${json.list(json.object(review), newestFirst)} from (
      select * from reviews where product_key = ${key}
      order by ${sql.raw(newestFirst)} limit ${sql.lit(SHOWN_REVIEWS)}
    ) as review)`;
}

/** The `ProductSummary` of the product with this key, from the members that triggers keep written. */
export function summaryJson(key: Expression<unknown>, moreMembers: JsonSql = sql`''`): JsonSql {
  return sql`(
    select concat('{', details, ',', stock, ${moreMembers}, '}')
    from product_json where product_key = ${key})`;
}

/** The same, with its reviews. */
export function productJson(json: JsonWriter, key: Expression<unknown>): JsonSql {
  return summaryJson(key, sql`',"reviews":' || ${latestReviews(json, key)}`);
}
