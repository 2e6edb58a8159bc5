import { chakra, Flex, Grid, Stack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { useTexts, useUser } from '#ui/actors/app-context.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { Button } from '#ui/kit/button.tsx';
import { Stars } from '#ui/kit/stars.tsx';
import type { ProductProps } from './product-props.ts';
import { ReviewList } from './review-list.tsx';
import { ReviewPanel } from './review-panel.tsx';

export const REVIEWS_ANCHOR = 'avis';

export function Reviews({ product, snapshot, send }: ProductProps): ReactElement {
  const texts = useTexts();
  const text = texts.product.reviews;
  const user = useUser();
  const refresh = (): void => {
    send({ type: 'reviews.changed' });
  };
  const retry = (
    <Button
      variant="outline"
      size="sm"
      onClick={() => {
        send({ type: 'retry.requested' });
      }}
    >
      {texts.kit.retry}
    </Button>
  );
  return (
    <Grid
      as="section"
      id={REVIEWS_ANCHOR}
      templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }}
      alignItems="start"
      gap={{ base: '5', md: '8', lg: '14' }}
      marginBlockStart="section"
    >
      <Stack gap="4">
        <chakra.h2 textStyle="heading">{text.title}</chakra.h2>
        {snapshot.matches({ shown: { details: 'outdated' } }) && (
          <Alert tone="warning" action={retry}>
            {texts.product.outdated}
          </Alert>
        )}
        {product.reviews.length === 0 ? (
          <chakra.p color="fg.muted">{text.none}</chakra.p>
        ) : (
          <>
            <Flex align="center" gap="3">
              <chakra.p aria-hidden fontSize="5xl" fontWeight="bold" lineHeight="1">
                {text.mean(product.ratingMean)}
              </chakra.p>
              <chakra.div textStyle="small" color="fg.muted">
                <Stars value={product.ratingMean} size={20} />
                {text.count(product.numReviews)}
              </chakra.div>
            </Flex>
            <ReviewList product={product} onChange={refresh} />
          </>
        )}
      </Stack>
      {product.active && (
        <ReviewPanel key={user?._id} productId={product._id} onPublished={refresh} />
      )}
    </Grid>
  );
}
