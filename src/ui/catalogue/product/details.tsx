import { chakra, Flex, Stack } from '@chakra-ui/react';
import { Fragment, type ReactElement } from 'react';
import type { Product } from '#api/schema.d.ts';
import { listingPath, WHOLE_SHOP } from '#domain/catalogue/listing.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import { usePromises } from '#ui/catalogue/listing/use-promises.ts';
import { TextLink } from '#ui/kit/text-link.tsx';
import { Written } from '#ui/kit/written.tsx';

export function Details({ product }: { product: Product }): ReactElement {
  const text = useTexts().product;
  const promises = usePromises();
  return (
    <>
      {product.description !== '' && (
        <section>
          <chakra.h2 textStyle="subheading" marginBlockEnd="2">
            {text.description}
          </chakra.h2>
          <chakra.p
            dir="auto"
            textStyle="body"
            color="fg.muted"
            whiteSpace="pre-line"
            overflowWrap="anywhere"
          >
            <Written text={product.description} />
          </chakra.p>
        </section>
      )}
      {product.category.length > 0 && (
        <chakra.p textStyle="small" color="fg.muted">
          {text.categories}{' '}
          {product.category.map((category, index) => (
            <Fragment key={category}>
              {index > 0 && ' | '}
              <TextLink href={listingPath({ ...WHOLE_SHOP, category })}>{category}</TextLink>
            </Fragment>
          ))}
        </chakra.p>
      )}
      <Stack as="ul" gap="3" padding="5" bg="bg.subtle" borderRadius="xl">
        {promises.map(({ Icon, title, detail }) => (
          <Flex as="li" key={title} align="center" gap="3.5" textStyle="small">
            <chakra.span color="brand.fg">
              <Icon size={22} />
            </chakra.span>
            <div>
              <chakra.p fontWeight="semibold">{title}</chakra.p>
              <chakra.p color="fg.muted">{detail}</chakra.p>
            </div>
          </Flex>
        ))}
      </Stack>
    </>
  );
}
