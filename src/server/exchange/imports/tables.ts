export interface ImportRow {
  id: string;
  /** A `pending` import is seen by nobody: its pages are written, and its transaction is to come. */
  status: 'pending' | 'applied' | 'undone';
  created_at: number;
  file_name: string;
  /** Null for the command line. */
  by_name: string | null;
  /** Of the refused rows' sheet, in JSON. */
  headers: string;
  /** A `Summary`, in JSON. */
  summary: string;
}

export interface ImportPageRow {
  import_id: string;
  list: 'error' | 'warning' | 'refused';
  /** From 0. */
  position: number;
  /** A JSON array. */
  entries: string;
}

declare module '#server/platform/db/tables.ts' {
  interface Database {
    imports: ImportRow;
    import_pages: ImportPageRow;
    /** `fields` is a JSON object: the field of each column that is read, by the column's name. */
    import_mappings: { headers_digest: string; fields: string };
  }
}
