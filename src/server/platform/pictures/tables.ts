export interface PictureTables {
  pictures: {
    /** The start of the SHA-256 of `bytes`, so an address never serves two pictures. */
    id: string;
    width: number;
    height: number;
    is_demo: number;
    created_at: number;
    /** The master, as WebP. */
    bytes: Buffer;
  };
}
