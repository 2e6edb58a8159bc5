import { SHOP_PATH } from '#domain/catalogue/listing.ts';
import { shopMessages } from '#domain/messages/shop.ts';
import { markup } from '../markup.ts';
import { icon } from './icons.ts';
import type { Painting } from './parts.ts';

const text = shopMessages.home.hero;

export function paintHome(drawing: string | undefined): Painting {
  return {
    preloads:
      drawing && markup`<link rel="preload" as="image" fetchpriority="high" href="${drawing}">`,
    body: markup`
      <div class="column">
        <div class="hero">
          <div>
            <p class="eyebrow promo">${text.eyebrow}</p>
            <h1>${text.title} <span>${text.titleEnd}</span></h1>
            <p class="lead">${text.text}</p>
            <a class="button solid" href="${SHOP_PATH}">${text.action}${icon('forward')}</a>
          </div>
          ${drawing && markup`<img src="${drawing}" alt="" fetchpriority="high">`}
        </div>
      </div>
    `,
  };
}
