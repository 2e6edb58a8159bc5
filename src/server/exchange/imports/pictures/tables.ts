export interface PictureSourceRow {
  /** The SHA-256 of the file, or of the address. */
  digest: string;
  /** Blank for a file that cannot be decoded. The picture may have been deleted since. */
  picture_id: string;
  color: string;
}

declare module '#server/platform/db/tables.ts' {
  interface Database {
    /** What each imported file or web address became, so that none is encoded or fetched twice. */
    picture_sources: PictureSourceRow;
  }
}
