import { chakra } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { infoMessages } from '#domain/messages/info.ts';
import shopUrl from '#ui/art/shop.svg';
import { TextPage } from './text-page.tsx';

const text = infoMessages.about;

export default function AboutPage(): ReactElement {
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
