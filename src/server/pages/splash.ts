import type { ProductSummary } from '#api/schema.d.ts';
import { SHOP_PATH } from '#domain/catalogue/listing.ts';
import { fitSelection } from '#domain/catalogue/product-selection.ts';
import { offersOf } from '#domain/catalogue/product.ts';
import { productPath } from '#domain/shared/links.ts';
import { isOwnPicture, PICTURE_SIZES, pictureSrcSet } from '#domain/shared/pictures.ts';
import { SCREENS } from '#domain/shared/screens.ts';
import { markup, type Markup } from './markup.ts';
import type { Preview } from './preview.ts';
import type { Scene } from './visit.ts';

/** A phone's first row. */
const FIRST_CARDS = 2;

interface Picture {
  srcset: string;
  sizes: string;
}

function upload(url: string | undefined, sizes: string): Picture[] {
  return url !== undefined && isOwnPicture(url) ? [{ srcset: pictureSrcSet(url), sizes }] : [];
}

/** The pictures that the screen opens on, named as the app names them so that each comes once. */
export function firstPictures(scene: Scene, hero: string | undefined): Picture[] {
  const { product, listing, shelf, settings } = scene;
  if (product) {
    const { picture } = fitSelection(product, {}, settings.priceDecimals);
    return upload(product.images[picture], PICTURE_SIZES.product);
  }
  if (listing?.isHome) return hero === undefined ? [] : [{ srcset: hero, sizes: '' }];
  return (shelf?.products ?? [])
    .slice(0, FIRST_CARDS)
    .flatMap(({ images }) => upload(images.find(Boolean), PICTURE_SIZES.card));
}

function priceOf(product: ProductSummary, { settings, texts }: Scene): string | undefined {
  const [offer] = offersOf(product, settings.priceDecimals);
  return offer && texts.formats.money(offer.unit, settings.priceDecimals);
}

/** What the splash says of the page while the app loads, and all that is read without JavaScript. */
export function splashContent(scene: Scene, preview: Preview, pictures: Picture[]): Markup {
  const { product, listing, shelf, settings, texts } = scene;
  const title = listing?.isHome ? undefined : preview.title;
  const images = pictures.map(
    ({ srcset, sizes }) =>
      markup`<img alt="" fetchpriority="high" sizes="${sizes}" srcset="${srcset}">`,
  );
  const cards = shelf?.products.map(
    (card) =>
      markup`<p><a href="${productPath(card._id)}">${card.name}</a> ${priceOf(card, scene)}</p>`,
  );
  const links = Object.entries({
    [SCREENS.home]: settings.shopName,
    [SHOP_PATH]: texts.layout.shop,
    [SCREENS.contact]: texts.layout.contact,
    [SCREENS.about]: texts.layout.about,
  }).map(([href, label]) => markup`<a href="${href}">${label}</a> `);
  return markup`
    <main>
      <figure>${images}</figure>
      <h1 dir="auto">${title ?? settings.shopName}</h1>
      ${product && markup`<p>${priceOf(product, scene)}</p>`}
      <noscript>
        <p dir="auto">${product?.description ?? preview.description}</p>
        ${cards}
        <nav>${links}</nav>
      </noscript>
    </main>
  `;
}
