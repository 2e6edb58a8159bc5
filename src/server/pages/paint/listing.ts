import type { ProductSummary } from '#api/schema.d.ts';
import { hasBounds, rangeLabel } from '#domain/catalogue/listing-range.ts';
import {
  categoryLabel,
  listingTitle,
  refinedPath,
  SHOP_PATH,
  type Listing,
} from '#domain/catalogue/listing.ts';
import { showsSizes } from '#domain/catalogue/product-selection.ts';
import { offersOf, type Offer } from '#domain/catalogue/product.ts';
import { searchMessages } from '#domain/messages/search.ts';
import { shopMessages as text } from '#domain/messages/shop.ts';
import type { ShopSettings } from '#domain/settings/settings.ts';
import { productPath } from '#domain/shared/links.ts';
import type { PriceDecimals } from '#domain/shared/money.ts';
import { PICTURE_SIZES } from '#domain/shared/pictures.ts';
import * as french from '#domain/texts/fr/server.ts';
import { markup, type Content, type Markup } from '../markup.ts';
import type { Scene } from '../visit.ts';
import { icon } from './icons.ts';
import {
  measuredPrice,
  picture,
  preload,
  price,
  promotionBadge,
  rating,
  type Painting,
  type Shot,
} from './parts.ts';

/** Two rows of the widest grid. */
const PAINTED_CARDS = 8;
/** A phone's first row. */
const URGENT_CARDS = 2;

function shotOf({ images }: ProductSummary, rank: number): Shot {
  return { src: images.find(Boolean), sizes: PICTURE_SIZES.card, isLazy: rank >= URGENT_CARDS };
}

function sizeLine(product: ProductSummary, offer: Offer, decimals: PriceDecimals): Markup {
  const sizes = text.card.sizes(offer.size, product.sizes.length);
  const measured = measuredPrice(product.name, offer, decimals);
  if (measured === undefined) return markup`<p class="sizes"><span>${sizes}</span></p>`;
  return markup`
    <p class="sizes">
      <span class="short">${offer.size}</span><span class="long">${sizes}</span>${measured}
    </p>
  `;
}

function card(product: ProductSummary, rank: number, decimals: PriceDecimals): Markup {
  const [offer] = offersOf(product, decimals);
  const isSoldOut = product.countInStock === 0;
  return markup`
    <li class="card${isSoldOut && ' sold-out'}">
      ${picture(shotOf(product, rank))}
      <div class="words">
        <h2 dir="auto"><a href="${productPath(product._id)}">${product.name}</a></h2>
        ${rating(product.ratingMean, product.numReviews)}
        <div class="offer">
          ${offer && showsSizes(product) && sizeLine(product, offer, decimals)}
          ${offer && price(offer, decimals)}
        </div>
        <span class="button soft">${text.card.details}</span>
      </div>
      <div class="badges">
        ${promotionBadge(offer)}
        ${isSoldOut && markup`<span class="badge">${text.card.soldOut}</span>`}
      </div>
    </li>
  `;
}

function activeFilters(listing: Listing, decimals: PriceDecimals): Content {
  const { onPromotion, sort, range } = listing;
  const removal = (label: string, change: Partial<Listing>): Markup =>
    markup`<a class="button soft" href="${refinedPath(listing, change)}">${label}${icon('close')}</a>`;
  return [
    onPromotion && removal(searchMessages.promotions.filter, { onPromotion: false }),
    sort && removal(text.sort[sort], { sort: undefined }),
    hasBounds(range) && removal(rangeLabel(range, decimals, french), { range: {} }),
  ];
}

function toolbar(listing: Listing): Markup {
  const { category, sort } = listing;
  const [keyword, subject, order] = listingTitle(listing, french);
  const wayBack =
    (keyword !== '' || sort !== undefined) &&
    markup`<a class="tool outline" href="${SHOP_PATH}" aria-label="${text.backToShop}">${icon('back')}</a>`;
  return markup`
    <div class="toolbar">
      <div class="heading">
        ${wayBack}
        <h1>${keyword && markup`<em dir="auto">${keyword}</em>`}${subject}${order && markup`<span class="lead">${order}</span>`}</h1>
      </div>
      <div class="controls" aria-hidden="true">
        <span class="select"><span>${category ? categoryLabel(category) : text.category.all}</span>${icon('down')}</span>
        <span class="button outline">${icon('filter')}${text.filters.toggle}</span>
        <span class="button outline">${icon('search')}${text.search.toggle}</span>
      </div>
    </div>
  `;
}

export function paintListing(
  listing: Listing,
  { products, total }: NonNullable<Scene['shelf']>,
  { priceDecimals }: ShopSettings,
): Painting {
  const cards = products
    .slice(0, PAINTED_CARDS)
    .map((product, rank) => card(product, rank, priceDecimals));
  return {
    preloads: products.slice(0, URGENT_CARDS).map(shotOf).map(preload),
    body: markup`
      <div class="column page">
        ${toolbar(listing)}
        <div class="status">
          <p class="note">${text.listing.count(total)}</p>
          ${activeFilters(listing, priceDecimals)}
        </div>
        <ul class="shelves">${cards}</ul>
      </div>
    `,
  };
}
