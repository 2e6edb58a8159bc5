import type { Product } from '#api/schema.d.ts';
import type { ProductEvent } from '#machines/catalogue/product-setup.ts';
import type { ProductSnapshot } from '#machines/catalogue/product.ts';

/** What every part of a loaded product's page receives. */
export interface ProductProps {
  product: Product;
  snapshot: ProductSnapshot;
  send: (event: ProductEvent) => void;
}
