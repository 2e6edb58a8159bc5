import type { Api } from '#api/client.ts';
import type { Direction, ListView } from '#domain/admin-list.ts';
import type { Paged } from '#machines/shared/answers.ts';
import type { Query } from '#machines/shared/request.ts';

interface ListParameters<Key> {
  keyword?: string;
  sort?: Key;
  direction?: Direction;
  page: number;
  limit: number;
}

/** What tells one admin list from another. The server searches, sorts and pages. */
export interface ListSource<Row, Key extends string> {
  path: string;
  sortKeys: readonly Key[];
  load: (api: Api, query: ListParameters<Key>, signal: AbortSignal) => Promise<Paged<Row>>;
}

export function listQuery<Row, Key extends string>(
  source: ListSource<Row, Key>,
  { keyword, sort, page }: ListView,
  limit: number,
): Query<Paged<Row>> {
  const query = {
    keyword: keyword || undefined,
    sort: source.sortKeys.find((key) => key === sort?.key),
    direction: sort?.direction,
    page,
    limit,
  };
  return {
    key: JSON.stringify([source.path, query]),
    load: (api, signal) => source.load(api, query, signal),
  };
}
