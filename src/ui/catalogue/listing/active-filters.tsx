import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { hasBounds, rangeLabel } from '#domain/catalogue/listing-range.ts';
import { refinedPath, type Listing } from '#domain/catalogue/listing.ts';
import { useSettings, useTexts } from '#ui/actors/app-context.ts';
import { ButtonLink } from '#ui/kit/button-link.tsx';

function RemovalLink({ label, href }: { label: string; href: string }): ReactElement {
  const text = useTexts().shop;
  return (
    <ButtonLink href={href} variant="soft" size="sm" aria-label={text.filters.remove(label)}>
      {label}
      <X />
    </ButtonLink>
  );
}

/** Keeps the filters in sight once their panel is closed. */
export function ActiveFilters({ listing }: { listing: Listing }): ReactElement {
  const texts = useTexts();
  const text = texts.shop;
  const { priceDecimals } = useSettings();
  const { sort, range, onPromotion } = listing;
  return (
    <>
      {onPromotion && (
        <RemovalLink
          label={texts.search.promotions.filter}
          href={refinedPath(listing, { onPromotion: false })}
        />
      )}
      {sort !== undefined && (
        <RemovalLink label={text.sort[sort]} href={refinedPath(listing, { sort: undefined })} />
      )}
      {hasBounds(range) && (
        <RemovalLink
          label={rangeLabel(range, priceDecimals, texts)}
          href={refinedPath(listing, { range: {} })}
        />
      )}
    </>
  );
}
