import { batchesOf } from '#server/platform/batches.ts';

/** Keeps a statement well under either engine's limit on parameters. */
const ROWS_AT_ONCE = 500;

export async function inBatches<Item, Row>(
  items: readonly Item[],
  run: (batch: Item[]) => Promise<Row[]>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (const batch of batchesOf(items, ROWS_AT_ONCE)) rows.push(...(await run(batch)));
  return rows;
}
