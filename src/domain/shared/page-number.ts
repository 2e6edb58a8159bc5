import { parseWhole } from './typed-numbers.ts';

const MAX_PAGE = 1_000_000;

/** The `page` of a query, or else the first. */
export function readPage(search: string | URLSearchParams): number {
  return parseWhole(new URLSearchParams(search).get('page') ?? '', 1, MAX_PAGE) ?? 1;
}
