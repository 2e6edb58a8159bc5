import { chakra, Flex } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { LISTING_ANCHOR } from '#domain/catalogue/listing.ts';
import { listingMachine, type ListingSnapshot } from '#machines/catalogue/listing.ts';
import { useTexts } from '#ui/actors/app-context.ts';
import { useScreen } from '#ui/actors/use-screen.ts';
import { useIsShown } from '#ui/effects/use-kept-screen.ts';
import { Spinner } from '#ui/kit/spinner.tsx';
import { ActiveFilters } from './active-filters.tsx';
import { ListingHeading } from './listing-heading.tsx';
import { Results } from './results.tsx';
import { Toolbar } from './toolbar.tsx';

/** The listing with its title and its controls, as the home page and the shop both show it. */
export function Catalogue(): ReactElement {
  const [snapshot, send] = useScreen(listingMachine, {});
  const isShown = useIsShown();
  return (
    <section id={LISTING_ANCHOR}>
      {isShown && <Controls snapshot={snapshot} />}
      <Results snapshot={snapshot} send={send} />
    </section>
  );
}

function Controls({ snapshot }: { snapshot: ListingSnapshot }): ReactElement {
  const text = useTexts().shop.listing;
  const { listing, total } = snapshot.context;
  const isLoading = snapshot.matches('loading');
  return (
    <>
      <Toolbar heading={<ListingHeading listing={listing} />} />
      <Flex wrap="wrap" align="center" gap="2" minBlockSize="target" marginBlock="2">
        <Flex
          role="status"
          align="center"
          gap="2"
          marginInlineEnd="auto"
          textStyle="small"
          color="fg.muted"
        >
          {isLoading && <Spinner />}
          {isLoading ? text.loading : !snapshot.matches('failed') && text.count(total)}
        </Flex>
        <ActiveFilters listing={listing} />
      </Flex>
      {!listing.isHome && <chakra.h2 srOnly>{text.label}</chakra.h2>}
    </>
  );
}
