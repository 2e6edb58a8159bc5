import type { ProductSummary } from '#api/schema.d.ts';
import { relatedCall } from '#domain/shared/first-calls.ts';
import { dataOf } from '#machines/shared/answers.ts';
import type { Query } from '#machines/shared/request.ts';

export function relatedQuery(id: string): Query<ProductSummary[]> {
  return {
    key: `related:${id}`,
    call: relatedCall(id),
    load: (api, signal) =>
      dataOf(api.GET('/api/products/{id}/related', { params: { path: { id } }, signal })),
  };
}
