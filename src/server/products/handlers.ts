import type { components } from '#api/schema.d.ts';
import { catalogueMessages } from '#domain/messages/catalogue.ts';
import { isBlank } from '#domain/text.ts';
import { parseWhole } from '#domain/typed-numbers.ts';
import type { Db } from '../db/tables.ts';
import { Json } from '../http/answers.ts';
import type { Handlers } from '../http/handler.ts';
import { invalid, notFound } from '../http/refusals.ts';
import type { Shop } from '../shop.ts';
import { refuseIfGone } from '../users/store.ts';
import { CatalogueIndex, isBrowsing } from './index/catalogue-index.ts';
import { readFilters } from './listing-filters.ts';
import { listProducts } from './listing.ts';
import { readProductJson, readProducts, type FoundProduct } from './read.ts';
import { saveReview } from './reviews.ts';
import { addProduct, saveProduct } from './save.ts';
import { removeProduct } from './write.ts';

type ProductOperation =
  | 'listProducts'
  | 'getProduct'
  | 'createProduct'
  | 'updateProduct'
  | 'deleteProduct'
  | 'reviewProduct';

async function openProduct(db: Db, id: string, isAdmin: boolean): Promise<FoundProduct> {
  const [found] = await readProducts(db, [id]);
  if (found && (found.product.active || isAdmin)) return found;
  throw notFound(catalogueMessages.productNotFound);
}

async function showProduct(
  db: Db,
  id: string,
  isAdmin: boolean,
): Promise<Json<components['schemas']['Product']>> {
  const found = await readProductJson(db, id);
  if (found && (found.active === 1 || isAdmin)) return new Json(found.json);
  throw notFound(catalogueMessages.productNotFound);
}

export function productHandlers({ db, now }: Shop): Handlers<ProductOperation> {
  const snapshot = db.transaction().setAccessMode('read only').setIsolationLevel('repeatable read');
  const index = new CatalogueIndex(db);

  return {
    listProducts: ({ query, caller }) => {
      const isAdmin = caller?.isAdmin ?? false;
      if (isBrowsing(query)) return index.list(query, isAdmin && query.includeInactive === true);
      return snapshot.execute(async (trx) =>
        listProducts(trx, query, await readFilters(trx, query, isAdmin)),
      );
    },

    getProduct: ({ params, caller }) => showProduct(db, params.id, caller?.isAdmin ?? false),

    createProduct: () =>
      db.transaction().execute(async (trx) => {
        const { id } = await addProduct(trx, {}, { createdAt: now() });
        return showProduct(trx, id, true);
      }),

    updateProduct: ({ params, body }) =>
      db.transaction().execute(async (trx) => {
        await saveProduct(trx, await openProduct(trx, params.id, true), body);
        return showProduct(trx, params.id, true);
      }),

    deleteProduct: ({ params }) =>
      db.transaction().execute(async (trx) => {
        const { key } = await openProduct(trx, params.id, true);
        await removeProduct(trx, key);
        return { message: catalogueMessages.productDeleted };
      }),

    reviewProduct: ({ params, body, caller }) =>
      db.transaction().execute(async (trx) => {
        await refuseIfGone(trx, caller.id);
        const { key } = await openProduct(trx, params.id, caller.isAdmin);
        const rating = parseWhole(body.rating, 1, 5);
        if (rating === undefined) throw invalid({ rating: catalogueMessages.ratingInvalid });
        const { comment = '' } = body;
        await saveReview(trx, key, {
          userId: caller.id,
          name: caller.name,
          rating,
          comment: isBlank(comment) ? catalogueMessages.emptyComment : comment.trim(),
          createdAt: now(),
        });
        return { message: catalogueMessages.reviewSaved };
      }),
  };
}
