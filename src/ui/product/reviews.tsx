import { chakra, Flex, Grid, Stack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import type { Review } from '#api/schema.d.ts';
import { formatDay } from '#domain/dates.ts';
import { kitMessages } from '#domain/messages/kit.ts';
import { productMessages } from '#domain/messages/product.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { Button } from '#ui/kit/button.tsx';
import { Stars } from '#ui/kit/stars.tsx';
import type { ProductProps } from './product-props.ts';
import { ReviewPanel } from './review-panel.tsx';

export const REVIEWS_ANCHOR = 'avis';
const text = productMessages.reviews;

function ReviewItem({ review }: { review: Review }): ReactElement {
  return (
    <chakra.li paddingBlock="5" borderBlockStartWidth="1px" overflowWrap="anywhere">
      <Flex wrap="wrap" align="baseline" justify="space-between" columnGap="4" marginBlockEnd="1">
        <chakra.bdi fontWeight="semibold">{review.name}</chakra.bdi>
        <chakra.time dateTime={review.createdAt} textStyle="small" color="fg.muted">
          {formatDay(review.createdAt)}
        </chakra.time>
      </Flex>
      <Stars value={review.rating} />
      <chakra.p dir="auto" textStyle="body" whiteSpace="pre-line" marginBlockStart="2">
        {review.comment}
      </chakra.p>
    </chakra.li>
  );
}

export function Reviews({ product, snapshot, send }: ProductProps): ReactElement {
  const retry = (
    <Button
      variant="outline"
      size="sm"
      onClick={() => {
        send({ type: 'retry.requested' });
      }}
    >
      {kitMessages.retry}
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
            {productMessages.outdated}
          </Alert>
        )}
        {product.reviews.length === 0 ? (
          <chakra.p color="fg.muted">{text.none}</chakra.p>
        ) : (
          <>
            <Flex align="center" gap="3">
              <chakra.p aria-hidden fontSize="5xl" fontWeight="bold" lineHeight="1">
                {text.mean(product.rating)}
              </chakra.p>
              <chakra.div textStyle="small" color="fg.muted">
                <Stars value={product.rating} size={20} />
                {text.count(product.numReviews)}
              </chakra.div>
            </Flex>
            <ul>
              {product.reviews.map((review) => (
                <ReviewItem key={review._id} review={review} />
              ))}
            </ul>
          </>
        )}
      </Stack>
      {product.active && (
        <ReviewPanel
          productId={product._id}
          onPublished={() => {
            send({ type: 'review.published' });
          }}
        />
      )}
    </Grid>
  );
}
