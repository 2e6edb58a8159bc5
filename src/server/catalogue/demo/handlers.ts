import { catalogueMessages } from '#domain/messages/catalogue.ts';
import type { Handlers } from '#server/platform/http/handler.ts';
import { createCopyCache } from '#server/platform/pictures/copy-cache.ts';
import type { Shop } from '#server/platform/shop.ts';
import { countDemoProducts, hasSamples, removeDemoCatalogue } from './removal.ts';

export function demoHandlers(shop: Shop): Handlers<'getDemo' | 'removeDemo'> {
  const { db } = shop;
  return {
    async getDemo() {
      const products = await countDemoProducts(db);
      return products === 0 && (await hasSamples(db))
        ? { products, hasLeftovers: true }
        : { products };
    },

    async removeDemo() {
      const removedPictures = await db.transaction().execute(removeDemoCatalogue);
      await createCopyCache(shop).forget(removedPictures);
      return { message: catalogueMessages.demoRemoved };
    },
  };
}
