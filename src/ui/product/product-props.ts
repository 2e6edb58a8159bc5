import type { Product } from '#api/schema.d.ts';
import type { ProductEvent, ProductSnapshot } from '#machines/shop/product.ts';

/** What every part of a loaded product's page receives. */
export interface ProductProps {
  product: Product;
  snapshot: ProductSnapshot;
  send: (event: ProductEvent) => void;
}
