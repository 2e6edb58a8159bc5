/** Ordered units that a count did not find. */
export interface ShortfallRow {
  id: string;
  product_id: string;
  /** As in an order's line, by its latest name: it finds its shelf as the orders find theirs. */
  size: string;
  qty: number;
  /** The product's, when this was written. */
  version: number;
}

declare module '#server/platform/db/tables.ts' {
  interface Database {
    shortfalls: ShortfallRow;
  }
}
