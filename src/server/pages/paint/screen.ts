import { SHOP_PATH } from '#domain/catalogue/listing.ts';
import { cartPageMessages } from '#domain/messages/cart-page.ts';
import { kitMessages } from '#domain/messages/kit.ts';
import { layoutMessages as text } from '#domain/messages/layout.ts';
import { previewMessages } from '#domain/messages/previews.ts';
import { CART_PATH } from '#domain/shared/links.ts';
import { PICTURE_SIZES } from '#domain/shared/pictures.ts';
import { SCREENS } from '#domain/shared/screens.ts';
import { markup, type Markup } from '../markup.ts';
import type { Scene } from '../visit.ts';
import { paintHome } from './home.ts';
import { icon, LOGO_MARK } from './icons.ts';
import { paintListing } from './listing.ts';
import { picture, type Painting } from './parts.ts';
import { paintProduct } from './product.ts';

const MAIN_LINKS = [
  { screen: 'shop', href: SHOP_PATH, label: text.shop },
  { screen: 'contact', href: SCREENS.contact, label: text.contact },
  { screen: 'about', href: SCREENS.about, label: text.about },
];

const SPINNER = markup`<div class="splash-spinner" role="status" aria-label="${kitMessages.loading}"></div>`;

function header({ settings: { shopName, logo }, screen }: Scene): Markup {
  const links = MAIN_LINKS.map(
    (link) =>
      markup`<a class="button" href="${link.href}" aria-current="${link.screen === screen ? 'page' : 'false'}">${link.label}</a>`,
  );
  return markup`
    <header>
      <div class="column">
        <a class="logo" href="/" aria-label="${text.homeOf(shopName)}">
          ${logo ? picture({ src: logo, sizes: PICTURE_SIZES.logo, isLazy: true }) : LOGO_MARK}
          <span dir="auto">${shopName}</span>
        </a>
        <nav class="wide" aria-label="${text.mainNavigation}">${links}</nav>
        <div class="tools">
          <a class="tool guest" href="${SHOP_PATH}" aria-label="${text.search}">${icon('search')}</a>
          <span class="tool wide"></span>
          <a class="button outline wide guest" href="${SCREENS.login}">${icon('user')}${text.signIn}</a>
          <a class="tool" href="${CART_PATH}" aria-label="${text.cart(0)}">${icon('basket')}</a>
          <span class="tool narrow">${icon('menu')}</span>
        </div>
      </div>
    </header>
  `;
}

function paintMain(scene: Scene, hero: string | undefined): Painting {
  const { product, listing, shelf, settings } = scene;
  if (product) return paintProduct(product, settings);
  if (listing?.isHome) return paintHome(hero);
  if (listing && shelf) return paintListing(listing, shelf, settings);
  if (scene.screen === 'cart') {
    return { body: markup`<div class="column page"><h1>${cartPageMessages.title}</h1></div>` };
  }
  const missing = scene.isMissing && markup`<noscript><h1>${text.notFound.title}</h1></noscript>`;
  return {
    body: markup`<div class="column page">${missing}${SPINNER}</div>`,
  };
}

/** A still copy of the app's first screen, styled by first-paint.css. Its links work. */
export function paintScreen(scene: Scene, hero: string | undefined): Painting {
  const { body, preloads } = paintMain(scene, hero);
  return {
    preloads,
    body: markup`
      <div class="first-paint">
        ${header(scene)}
        <main>${body}</main>
        <noscript><p class="column">${previewMessages.needsScript}</p></noscript>
      </div>
    `,
  };
}
