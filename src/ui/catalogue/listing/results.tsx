import { chakra, Stack } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { hasBounds } from '#domain/catalogue/listing-range.ts';
import { SHOP_PATH, type Listing } from '#domain/catalogue/listing.ts';
import type { ListingEvent } from '#machines/catalogue/listing-setup.ts';
import type { ListingSnapshot } from '#machines/catalogue/listing.ts';
import { useIsOffline, useTexts } from '#ui/actors/app-context.ts';
import { Alert } from '#ui/kit/alert.tsx';
import { ButtonLink } from '#ui/kit/button-link.tsx';
import { Button } from '#ui/kit/button.tsx';
import { EmptyState } from '#ui/kit/empty-state.tsx';
import { ErrorState } from '#ui/kit/error-state.tsx';
import { ProductGrid, ProductGridSkeleton } from './product-grid.tsx';

interface ResultsProps {
  snapshot: ListingSnapshot;
  send: (event: ListingEvent) => void;
}

function NoProducts({ listing }: { listing: Listing }): ReactElement {
  const texts = useTexts();
  const text = texts.shop.listing;
  const isNarrowed = listing.keyword !== '' || listing.category !== '' || hasBounds(listing.range);
  const isFiltered = isNarrowed || listing.onPromotion;
  const nothingYet = listing.onPromotion ? texts.search.promotions.none : text.emptyShop;
  return (
    <EmptyState
      illustration={isFiltered ? 'search' : 'parcel'}
      title={text.empty}
      titleAs="h3"
      action={isFiltered && <ButtonLink href={SHOP_PATH}>{text.seeAll}</ButtonLink>}
    >
      {isNarrowed ? text.noMatch : nothingYet}
    </EmptyState>
  );
}

function LoadMore({ snapshot, send }: ResultsProps): ReactElement {
  const texts = useTexts();
  const text = texts.shop.listing;
  const { products, total, failure } = snapshot.context;
  return (
    // Not a scroll anchor: the browser would follow the button down, past the new products.
    <Stack align="center" gap="3" marginBlockStart="10" overflowAnchor="none">
      <chakra.p textStyle="small" color="fg.muted">
        {text.progress(products.length, total)}
      </chakra.p>
      <chakra.div inlineSize="48" blockSize="1" bg="bg.muted" borderRadius="full" overflow="hidden">
        <chakra.div
          blockSize="100%"
          bg="brand.solid"
          style={{ inlineSize: `${(products.length / total) * 100}%` }}
        />
      </chakra.div>
      {failure && <Alert tone="danger">{failure.messageIn(texts)}</Alert>}
      <Button
        variant="outline"
        size="lg"
        marginBlockStart="2"
        loading={snapshot.hasTag('busy')}
        onClick={() => {
          send({ type: 'more.requested' });
        }}
      >
        {failure ? texts.kit.retry : text.more}
      </Button>
    </Stack>
  );
}

export function Results({ snapshot, send }: ResultsProps): ReactElement {
  const texts = useTexts();
  const { listing, products, total, resumeAt, failure } = snapshot.context;
  const isOffline = useIsOffline();
  if (snapshot.matches('loading')) return <ProductGridSkeleton />;
  if (snapshot.matches('empty')) return <NoProducts listing={listing} />;
  if (snapshot.matches('failed')) {
    return (
      <ErrorState
        titleAs="h3"
        message={failure?.messageIn(texts) ?? ''}
        offline={isOffline}
        onRetry={() => {
          send({ type: 'retry.requested' });
        }}
      />
    );
  }
  const isWhole =
    snapshot.matches({ listed: 'checking' }) || snapshot.matches('away')
      ? products.length >= total
      : snapshot.matches({ listed: 'complete' });
  return (
    <>
      <ProductGrid products={products} resumeAt={resumeAt} isAtTop={!listing.isHome} />
      {!isWhole && <LoadMore snapshot={snapshot} send={send} />}
    </>
  );
}
