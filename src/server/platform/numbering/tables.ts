/** Numbers that people see. Invoices (`F`) and credit notes (`A`) have a series for each year. */
export type Series = 'orders' | 'ledger' | 'money_flags' | `${'F' | 'A'}-${number}`;

/** Numbers that were given after a backup, and that its restore has therefore set aside. */
export interface SkippedNumbers {
  series: Series;
  first: number;
  last: number;
}

declare module '../db/tables.ts' {
  interface Database {
    /** The only gaps in a series. */
    skipped_numbers: SkippedNumbers;
  }
}
