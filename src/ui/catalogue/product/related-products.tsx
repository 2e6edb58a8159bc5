import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { productMessages as text } from '#domain/messages/product.ts';
import { relatedQuery } from '#machines/catalogue/related.ts';
import { useRequest } from '#ui/actors/use-request.ts';
import { ProductGrid } from '#ui/catalogue/listing/product-grid.tsx';

/** Mere suggestions, at the foot of the page: neither their wait nor their failure is shown. */
export function RelatedProducts({ id }: { id: string }): ReactNode {
  const { data: products = [] } = useRequest(relatedQuery(id));
  if (products.length === 0) return null;
  return (
    <chakra.section aria-label={text.related} marginBlockStart="section">
      <chakra.h2 textStyle="heading" marginBlockEnd="5">
        {text.related}
      </chakra.h2>
      <ProductGrid products={products} />
    </chakra.section>
  );
}
