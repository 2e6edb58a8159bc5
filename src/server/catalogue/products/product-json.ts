import { sql, type Expression } from 'kysely';
import type { components } from '#api/schema.d.ts';
import type { JsonSql, JsonWriter, Members } from '#server/platform/db/json.ts';

const SHOWN_REVIEWS = 100;

/** The members of a `Review`, from a row named `review`. */
export function reviewMembers(json: JsonWriter): Members {
  const reply = json.object({
    text: json.text('review.reply'),
    createdAt: json.instant('review.replied_at'),
  });
  return {
    _id: json.text('review.id'),
    version: json.asIs('review.version'),
    name: json.text('review.name'),
    rating: json.asIs('review.rating'),
    comment: json.text('review.comment'),
    createdAt: json.instant('review.created_at'),
    isVerified: json.flag('review.is_verified'),
    reply: { optional: sql`case when review.reply <> '' then ${reply} end` },
  } satisfies Record<keyof components['schemas']['Review'], Members[string]>;
}

function latestReviews(json: JsonWriter, key: Expression<unknown>): JsonSql {
  const newestFirst = 'created_at desc, number desc';
  return sql`(
    select ${json.list(json.object(reviewMembers(json)), newestFirst)} from (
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
