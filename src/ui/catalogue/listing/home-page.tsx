import { chakra, Stack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';
import { useIsShown } from '#ui/effects/use-kept-screen.ts';
import { Container } from '#ui/kit/container.tsx';
import { DocumentTitle } from '#ui/kit/document-title.tsx';
import { Aisles } from './aisles.tsx';
import { Catalogue } from './catalogue.tsx';
import { Intro } from './intro.tsx';
import { Promises } from './promises.tsx';
import { Slider } from './slider.tsx';

/** One element for good, so that leaving the page and coming back do not render it again. */
const PRESENTATION = (
  <>
    <Intro />
    <Aisles />
    <Promises />
  </>
);

export default function HomePage(): ReactElement {
  const texts = useTexts();
  const { hero } = texts.shop.home;
  const isShown = useIsShown();
  return (
    <Container paddingBlockStart={{ base: '2', md: '4' }} paddingBlockEnd="section">
      {isShown && <DocumentTitle title={texts.shop.home.title} />}
      {isShown && <chakra.h1 srOnly>{`${hero.title} ${hero.titleEnd}`}</chakra.h1>}
      <Stack gap="section">
        {isShown && <Slider />}
        {PRESENTATION}
        <Catalogue />
      </Stack>
    </Container>
  );
}
