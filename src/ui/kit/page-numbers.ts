const MOST_SHOWN = 7;

/** The pages to offer: both ends and the current page's neighbours, with a gap for the rest. */
export function pageNumbers(page: number, pageCount: number): (number | 'gap')[] {
  if (pageCount <= MOST_SHOWN) return Array.from({ length: pageCount }, (_, index) => index + 1);
  if (page <= 4) return [1, 2, 3, 4, 5, 'gap', pageCount];
  if (page > pageCount - 4) return [1, 'gap', ...[4, 3, 2, 1, 0].map((back) => pageCount - back)];
  return [1, 'gap', page - 1, page, page + 1, 'gap', pageCount];
}
