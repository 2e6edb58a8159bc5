import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { hasBounds, rangeLabel } from '#domain/catalogue/listing-range.ts';
import { refinedPath, type Listing } from '#domain/catalogue/listing.ts';
import { searchMessages } from '#domain/messages/search.ts';
import { shopMessages as text } from '#domain/messages/shop.ts';
import { useSettings } from '#ui/actors/app-context.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';

function RemovalLink({ label, href }: { label: string; href: string }): ReactElement {
  return (
    <ButtonLink href={href} variant="soft" size="sm" aria-label={text.filters.remove(label)}>
      {label}
      <X />
    </ButtonLink>
  );
}

/** Keeps the filters in sight once their panel is closed. */
export function ActiveFilters({ listing }: { listing: Listing }): ReactElement {
  const { priceDecimals } = useSettings();
  const { sort, range, onPromotion } = listing;
  return (
    <>
      {onPromotion && (
        <RemovalLink
          label={searchMessages.promotions.filter}
          href={refinedPath(listing, { onPromotion: false })}
        />
      )}
      {sort !== undefined && (
        <RemovalLink label={text.sort[sort]} href={refinedPath(listing, { sort: undefined })} />
      )}
      {hasBounds(range) && (
        <RemovalLink
          label={rangeLabel(range, priceDecimals)}
          href={refinedPath(listing, { range: {} })}
        />
      )}
    </>
  );
}
