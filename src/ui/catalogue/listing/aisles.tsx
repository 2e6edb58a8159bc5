import { chakra, Flex } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { Category } from '#domain/catalogue/categories.ts';
import { listingPath, WHOLE_SHOP } from '#domain/catalogue/listing.ts';
import { wordsOf } from '#domain/shared/text.ts';
import type { Texts } from '#domain/texts/texts.ts';
import { useSettings, useTexts } from '#ui/actors/app-context.ts';
import catUrl from '#ui/art/cat.svg';
import dogUrl from '#ui/art/dog.svg';
import fishAndBirdUrl from '#ui/art/fish-and-bird.svg';
import { Anchor } from '#ui/kit/anchor.tsx';
import { Paw } from '#ui/kit/paw.tsx';
import { paint } from '#ui/theme/paint.ts';

const GROUNDS = ['brand.subtle', 'promo.subtle', 'success.subtle'];
const DRAWINGS = [
  { words: /^chi(?:en|ot)s?$/, art: dogUrl },
  { words: /^chat(?:on)?s?$/, art: catUrl },
  { words: /^(?:poissons?|oiseaux?)$/, art: fishAndBirdUrl },
];
const NAMED_CHILDREN = 3;

interface Aisle {
  category: string;
  name: string;
  text: string;
  art: string | undefined;
}

/** A category is drawn after the animal that it names, or else that one of its children names. */
function aisleOf({ name, children }: Category, { shop, formats }: Texts): Aisle {
  const [art] = [name, ...children]
    .flatMap(wordsOf)
    .flatMap((word) => DRAWINGS.find(({ words }) => words.test(word))?.art ?? []);
  const named = children
    .slice(0, NAMED_CHILDREN)
    .map((child, index) => (index === 0 ? child : child.toLowerCase()));
  return {
    category: name,
    name,
    text: new Intl.ListFormat(formats.locale).format(named),
    art,
    ...(name === 'Chien' && shop.home.aisles.dogs),
    ...(name === 'Chat' && shop.home.aisles.cats),
  };
}

const Doorway = chakra(Anchor, {
  base: {
    display: 'block',
    borderRadius: 'xl',
    textAlign: 'center',
    '& img': { transition: 'scale {durations.slow} {easings.out}' },
    _hover: { color: 'brand.fg', '& img': { scale: '1.05' } },
  },
});

export function Aisles(): ReactElement | null {
  const texts = useTexts();
  const text = texts.shop.home.aisles;
  const aisles = useSettings()
    .categories.slice(0, GROUNDS.length)
    .map((category) => aisleOf(category, texts));
  if (aisles.length === 0) return null;
  return (
    <section>
      <chakra.h2 textStyle="title" textAlign={{ md: 'center' }}>
        {text.title}
      </chakra.h2>
      <Flex
        as="ul"
        justify="center"
        gap={{ base: '3', md: '8' }}
        maxInlineSize="5xl"
        marginInline="auto"
        marginBlockStart={{ base: '5', md: '10' }}
      >
        {aisles.map((aisle, index) => (
          <chakra.li
            key={aisle.category}
            flex="0 1 33.4%"
            minInlineSize={0}
            overflowWrap="anywhere"
          >
            <Doorway href={listingPath({ ...WHOLE_SHOP, category: aisle.category })}>
              <chakra.div
                paddingInline="6%"
                paddingBlockStart="18%"
                paddingBlockEnd="4%"
                bg={GROUNDS[index]}
                borderRadius="arch"
              >
                {aisle.art ? (
                  <chakra.img
                    src={aisle.art}
                    alt=""
                    loading="lazy"
                    boxSize="100%"
                    aspectRatio="1"
                  />
                ) : (
                  <svg aria-hidden viewBox="-10 -10 44 44">
                    <Paw fill={paint('brand.solid')} />
                  </svg>
                )}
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
          </chakra.li>
        ))}
      </Flex>
    </section>
  );
}
