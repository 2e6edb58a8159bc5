import type { OrderByDirection } from 'kysely';

export interface Stretch {
  direction: OrderByDirection;
  limit: number;
  offset: number;
}

/**
 * Reads a page of `total` sorted rows from whichever end is nearer, so that the last page skips no
 * more rows than the first. The total must be of the same snapshot, and the order have no ties.
 */
export async function readFromNearerEnd<Row>(
  { direction, limit, offset }: Stretch,
  total: number,
  read: (stretch: Stretch) => Promise<Row[]>,
): Promise<Row[]> {
  const size = Math.min(limit, total - offset);
  if (size <= 0) return [];
  const after = total - offset - size;
  if (offset <= after) return read({ direction, limit: size, offset });
  const backwards = direction === 'asc' ? 'desc' : 'asc';
  return (await read({ direction: backwards, limit: size, offset: after })).reverse();
}
