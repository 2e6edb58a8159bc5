import { Stack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { shopMessages } from '#domain/messages/shop.ts';
import { Container } from '#ui/kit/container.tsx';
import { DocumentTitle } from '#ui/kit/document-title.tsx';
import { Aisles } from './aisles.tsx';
import { Catalogue } from './catalogue.tsx';
import { Hero } from './hero.tsx';
import { Intro } from './intro.tsx';
import { Promises } from './promises.tsx';

export default function HomePage(): ReactElement {
  return (
    <Container paddingBlockStart={{ base: '2', md: '4' }} paddingBlockEnd="section">
      <DocumentTitle title={shopMessages.home.title} />
      <Stack gap="section">
        <Hero />
        <Intro />
        <Aisles />
        <Promises />
        <Catalogue />
      </Stack>
    </Container>
  );
}
