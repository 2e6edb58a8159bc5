/** A call that settled nothing. It names the clerk and never the customer, so it outlives an erasure. */
export interface CallRow {
  order_number: number;
  position: number;
  at: number;
  /** Null when nobody answered. */
  call_back_at: number | null;
  by_name: string;
}

/** It names nobody and outlives an erasure, or deleting one's account would lift it. */
export interface BlockedPhoneRow {
  id: string;
  /** In international form. */
  phone: string;
  at: number;
  by_name: string;
}

declare module '#server/platform/db/tables.ts' {
  interface Database {
    blocked_phones: BlockedPhoneRow;
    order_calls: CallRow;
    /** The latest time that each order was postponed to. */
    call_backs: { order_number: number; due_at: number };
  }
}
