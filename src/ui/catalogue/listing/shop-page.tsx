import type { ReactElement } from 'react';
import { Container } from '#ui/kit/container.tsx';
import { Catalogue } from './catalogue.tsx';

export default function ShopPage(): ReactElement {
  return (
    <Container paddingBlockStart={{ base: '5', md: '10' }} paddingBlockEnd="section">
      <Catalogue />
    </Container>
  );
}
