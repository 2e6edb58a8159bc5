export interface ShelfTables {
  /** The deliveries and counts that came with an `Idempotency-Key`. `report` is their answer. */
  stock_requests: { key: string; body_digest: string; report: string };
}
