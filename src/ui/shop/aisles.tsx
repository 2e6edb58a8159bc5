import { chakra, Grid } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { listingPath, WHOLE_SHOP } from '#domain/listing.ts';
import { shopMessages } from '#domain/messages/shop.ts';
import catUrl from '#ui/art/cat.svg';
import dogUrl from '#ui/art/dog.svg';
import fishAndBirdUrl from '#ui/art/fish-and-bird.svg';
import { Anchor } from '#ui/kit/anchor.tsx';

const text = shopMessages.home.aisles;

const AISLES = [
  { ...text.dogs, category: 'Chien', art: dogUrl, ground: 'brand.subtle' },
  { ...text.cats, category: 'Chat', art: catUrl, ground: 'promo.subtle' },
  { ...text.others, category: 'Autre', art: fishAndBirdUrl, ground: 'success.subtle' },
];

const Doorway = chakra(Anchor, {
  base: {
    display: 'block',
    borderRadius: 'xl',
    textAlign: 'center',
    '& img': { transition: 'scale {durations.slow} {easings.out}' },
    _hover: { color: 'brand.fg', '& img': { scale: '1.05' } },
  },
});

export function Aisles(): ReactElement {
  return (
    <section>
      <chakra.h2 textStyle="title" textAlign={{ md: 'center' }}>
        {text.title}
      </chakra.h2>
      <Grid
        as="ul"
        templateColumns="repeat(3, minmax(0, 1fr))"
        gap={{ base: '3', md: '8' }}
        maxInlineSize="5xl"
        marginInline="auto"
        marginBlockStart={{ base: '5', md: '10' }}
      >
        {AISLES.map((aisle) => (
          <li key={aisle.category}>
            <Doorway href={listingPath({ ...WHOLE_SHOP, category: aisle.category })}>
              <chakra.div
                paddingInline="6%"
                paddingBlockStart="18%"
                paddingBlockEnd="4%"
                bg={aisle.ground}
                borderRadius="arch"
              >
                <chakra.img src={aisle.art} alt="" loading="lazy" boxSize="100%" aspectRatio="1" />
              </chakra.div>
              <chakra.h3
                textStyle={{ base: 'subheading', md: 'heading' }}
                marginBlockStart={{ base: '2', md: '4' }}
              >
                {aisle.name}
              </chakra.h3>
              <chakra.p
                color="fg.muted"
                fontSize={{ base: 'xs', md: 'md' }}
                lineHeight="1.35"
                marginBlockStart="1"
              >
                {aisle.text}
              </chakra.p>
            </Doorway>
          </li>
        ))}
      </Grid>
    </section>
  );
}
