import { roundToHalfStar, type Offer } from '#domain/catalogue/product.ts';
import { pricePerMeasure } from '#domain/catalogue/unit-price.ts';
import { kitMessages } from '#domain/messages/kit.ts';
import { productMessages } from '#domain/messages/product.ts';
import { formatMoney, type PriceDecimals } from '#domain/shared/money.ts';
import {
  DEFAULT_PICTURE_WIDTH,
  isOwnPicture,
  pictureSrc,
  pictureSrcSet,
} from '#domain/shared/pictures.ts';
import { markup, type Content, type Markup } from '../markup.ts';

const HALF_STAR = 'M10 2.2 7.5 7.2 2.2 8l3.8 3.9-.9 5.4L10 14.7';
const STAR = `${HALF_STAR}l4.9 2.6-.9-5.4L17.8 8l-5.3-.8Z`;

/** What shows under the header, and the links that fetch its main pictures first. */
export interface Painting {
  body: Markup;
  preloads?: Content;
}

export interface Shot {
  src: string | undefined;
  sizes: string;
  alt?: string;
  isLazy?: boolean;
}

export function picture({ src = '', sizes, alt = '', isLazy }: Shot): Markup {
  const urgency = isLazy ? markup`loading="lazy"` : markup`fetchpriority="high"`;
  const image =
    isOwnPicture(src) &&
    markup`<img ${urgency} sizes="${sizes}" srcset="${pictureSrcSet(src)}"
      src="${pictureSrc(src, DEFAULT_PICTURE_WIDTH)}" alt="${alt}">`;
  return markup`<span class="picture">${image}</span>`;
}

export function preload({ src = '', sizes }: Shot): Content {
  return (
    isOwnPicture(src) &&
    markup`<link rel="preload" as="image" fetchpriority="high"
      imagesizes="${sizes}" imagesrcset="${pictureSrcSet(src)}">`
  );
}

export function price({ unit, listPrice }: Offer, decimals: PriceDecimals): Markup {
  const amount = formatMoney(unit, decimals);
  const listAmount = formatMoney(listPrice, decimals);
  if (amount === listAmount) return markup`<span class="price"><b>${amount}</b></span>`;
  return markup`
    <span class="price">
      <b class="promo">${amount}</b>
      <span class="unseen"> ${kitMessages.listPrice} </span>
      <s>${listAmount}</s>
    </span>
  `;
}

export function measuredPrice(
  name: string,
  offer: Offer,
  decimals: PriceDecimals,
): string | undefined {
  const measured = pricePerMeasure(name, offer, decimals);
  return (
    measured && productMessages.perMeasure(formatMoney(measured.amount, decimals), measured.per)
  );
}

export function promotionBadge(offer: Offer | undefined): Content {
  const percent = offer?.discount ?? 0;
  return (
    percent > 0 && markup`<span class="badge sale">${productMessages.promotion(percent)}</span>`
  );
}

export function rating(mean: number, count: number): Markup {
  const stars = roundToHalfStar(mean);
  const label = stars > 0 ? kitMessages.rating(mean) : kitMessages.noRating;
  const star = (position: number): Markup => markup`
    <g transform="translate(${position * 20})" class="${stars > position && 'lit'}">
      <path d="${STAR}" fill="none"/>
      ${stars > position && markup`<path d="${stars >= position + 1 ? STAR : HALF_STAR}" stroke="none"/>`}
    </g>
  `;
  return markup`
    <p class="rating">
      <svg viewBox="0 0 100 20" role="img" aria-label="${label}">${[0, 1, 2, 3, 4].map(star)}</svg>
      ${productMessages.reviews.count(count)}
    </p>
  `;
}
