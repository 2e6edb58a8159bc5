export interface PictureRow {
  /** The start of the SHA-256 of `bytes`, so an address never serves two pictures. */
  id: string;
  width: number;
  height: number;
  is_demo: number;
  created_at: number;
  /** The master, as WebP. */
  bytes: Buffer;
}

declare module '../db/tables.ts' {
  interface Database {
    pictures: PictureRow;
    /** Those that the last sweep found unused. `since` is when they were first found so, or retired. */
    unused_pictures: { id: string; is_retired: number; since: number };
  }
}
