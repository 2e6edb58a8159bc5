/** Keeps a statement well under either engine's limit on parameters. */
const ROWS_AT_ONCE = 500;

export async function inBatches<Item, Row>(
  items: readonly Item[],
  run: (batch: Item[]) => Promise<Row[]>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (let start = 0; start < items.length; start += ROWS_AT_ONCE) {
    rows.push(...(await run(items.slice(start, start + ROWS_AT_ONCE))));
  }
  return rows;
}
