/** In the order in which they are offered. */
export const SHEET_FORMATS = ['xlsx', 'csv'] as const;

export type SheetFormat = (typeof SHEET_FORMATS)[number];

/** For a file picker. The refused formats are listed too, so that choosing one says what to do with it. */
export const ACCEPTED_SHEETS =
  '.csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods,text/csv,text/comma-separated-values';
