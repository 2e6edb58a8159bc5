export interface JournalTables {
  /** What other shops and earlier files call a product: see `ListedProduct.aliases`. */
  product_aliases: { alias: string; product_key: number };
}
