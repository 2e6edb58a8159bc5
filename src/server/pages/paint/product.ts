import type { Product } from '#api/schema.d.ts';
import { colorNameAmong } from '#domain/catalogue/color-names.ts';
import { SHOP_PATH } from '#domain/catalogue/listing.ts';
import { fitSelection, LOW_STOCK, showsSizes } from '#domain/catalogue/product-selection.ts';
import {
  colorsOf,
  hasColorChoice,
  offersOf,
  opaqueColor,
  type Offer,
} from '#domain/catalogue/product.ts';
import { colorMessages } from '#domain/messages/colors.ts';
import { productMessages as text } from '#domain/messages/product.ts';
import type { ShopSettings } from '#domain/settings/settings.ts';
import { formatRate, type PriceDecimals } from '#domain/shared/money.ts';
import { PICTURE_SIZES } from '#domain/shared/pictures.ts';
import { markup, type Content, type Markup } from '../markup.ts';
import { icon } from './icons.ts';
import {
  measuredPrice,
  picture,
  preload,
  price,
  promotionBadge,
  rating,
  type Painting,
} from './parts.ts';

function stockBadge(stock: number): Markup {
  if (stock === 0) return markup`<span class="badge danger">${text.outOfStock}</span>`;
  if (stock > LOW_STOCK) return markup`<span class="badge success">${text.inStock}</span>`;
  return markup`<span class="badge warning">${text.inStock} · ${text.fewLeft(stock)}</span>`;
}

function offerLine(name: string, offer: Offer, decimals: PriceDecimals): Markup {
  const measured = measuredPrice(name, offer, decimals);
  return markup`
    <div class="offer">
      ${price(offer, decimals)}
      ${stockBadge(offer.stock)}
      ${measured && markup`<p class="label">${measured}</p>`}
    </div>
  `;
}

function choices(label: string, kind: string, items: Content): Markup {
  return markup`<div><p class="label">${label}</p><ul class="choices ${kind}">${items}</ul></div>`;
}

function sizeChoices(offers: Offer[]): Markup {
  const chip = ({ size, stock }: Offer): Markup =>
    markup`<li class="label"><bdi>${stock === 0 ? markup`<s>${size}</s>` : size}</bdi></li>`;
  return choices(text.size, 'chips', offers.map(chip));
}

function colorChoices(product: Product): Markup {
  const colors = colorsOf(product);
  const swatch = (color: string): Markup =>
    markup`<li><span style="background:${opaqueColor(color)}"></span></li>`;
  return choices(
    text.chosenColor(colorNameAmong(colors[0], colors, colorMessages)),
    'swatches',
    colors.map(swatch),
  );
}

function thumbnails({ hasColors, images }: Product): Content {
  if (hasColors || images.length < 2) return false;
  const thumbnail = (src: string): Markup =>
    markup`<li>${picture({ src, sizes: PICTURE_SIZES.thumbnail, isLazy: true })}</li>`;
  return markup`<ul class="choices thumbnails">${images.map(thumbnail)}</ul>`;
}

/** The button is drawn switched off: only the app can fill a cart. */
const PURCHASE_BAR = markup`
  <div class="purchase" aria-hidden="true">
    <span class="button outline">1</span>
    <span class="button solid">${icon('basket')}${text.addToCart}</span>
  </div>
`;

export function paintProduct(product: Product, settings: ShopSettings): Painting {
  const { priceDecimals, taxRate, pricesIncludeTax } = settings;
  const { name, description } = product;
  const offers = offersOf(product, priceDecimals);
  const src = product.images[fitSelection(product, {}, priceDecimals).picture];
  const shot = { src, sizes: PICTURE_SIZES.product, alt: name };
  const taxNote = taxRate > 0 && !pricesIncludeTax && text.beforeTax(formatRate(taxRate));
  return {
    preloads: preload(shot),
    body: markup`
      <div class="column product">
        <a class="back label" href="${SHOP_PATH}">${icon('back')}${text.visitShop}</a>
        <div class="halves">
          <div class="gallery">
            ${picture(shot)}
            ${promotionBadge(offers[0])}
            ${thumbnails(product)}
          </div>
          <div class="facts">
            <div>
              <h1 dir="auto">${name || text.unnamed}</h1>
              ${rating(product.ratingMean, product.numReviews)}
              ${offers[0] && offerLine(name, offers[0], priceDecimals)}
              ${taxNote && markup`<p class="note">${taxNote}</p>`}
            </div>
            ${showsSizes(product) && sizeChoices(offers)}
            ${hasColorChoice(product) && colorChoices(product)}
            ${PURCHASE_BAR}
            ${description && markup`<section><h2>${text.description}</h2><p dir="auto">${description}</p></section>`}
          </div>
        </div>
      </div>
    `,
  };
}
