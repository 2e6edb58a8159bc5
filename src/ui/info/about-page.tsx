import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTexts } from '#ui/actors/app-context.ts';
import shopUrl from '#ui/art/shop.svg';
import { TextPage } from './text-page.tsx';

export default function AboutPage(): ReactElement {
  const text = useTexts().info.about;
  const shopFront = (
    <chakra.img
      src={shopUrl}
      alt=""
      inlineSize="100%"
      maxInlineSize={{ base: '72', lg: 'none' }}
      marginInline="auto"
      aspectRatio="4 / 3"
    />
  );
  return (
    <TextPage title={text.title} heading={text.heading} setting="aboutText" feature={shopFront} />
  );
}
