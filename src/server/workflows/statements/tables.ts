export interface StatementTables {
  /** `mapping` is a `NamedMapping`, as JSON. */
  statement_mappings: { courier_folded: string; mapping: string };
  /** The lines that have been recorded. Nothing else of a file is kept. */
  statement_lines: { fingerprint: string; payment_number: number };
}
