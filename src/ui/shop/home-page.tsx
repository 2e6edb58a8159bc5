import { chakra, Stack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { shopMessages } from '#domain/messages/shop.ts';
import { Container } from '#ui/kit/container.tsx';
import { DocumentTitle } from '#ui/kit/document-title.tsx';
import { Aisles } from './aisles.tsx';
import { Catalogue } from './catalogue.tsx';
import { Intro } from './intro.tsx';
import { Promises } from './promises.tsx';
import { Slider } from './slider.tsx';

const { hero } = shopMessages.home;

export default function HomePage(): ReactElement {
  return (
    <Container paddingBlockStart={{ base: '2', md: '4' }} paddingBlockEnd="section">
      <DocumentTitle title={shopMessages.home.title} />
      <chakra.h1 srOnly>{`${hero.title} ${hero.titleEnd}`}</chakra.h1>
      <Stack gap="section">
        <Slider />
        <Intro />
        <Aisles />
        <Promises />
        <Catalogue />
      </Stack>
    </Container>
  );
}
