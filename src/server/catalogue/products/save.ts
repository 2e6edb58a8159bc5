import { draftOf, type ProductDraft, type ProductInput } from '#domain/catalogue/product-draft.ts';
import {
  checkStockFollows,
  keptRows,
  readProduct,
  type CleanProduct,
} from '#domain/catalogue/product-input.ts';
import { renamesAmong, successorsOf } from '#domain/catalogue/size-renames.ts';
import { catalogueMessages } from '#domain/messages/catalogue.ts';
import { fold } from '#domain/shared/text.ts';
import type { Typed } from '#domain/shared/typed-numbers.ts';
import { movementsBetween } from '#domain/stock/movements.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { conflict, invalid, refuseIfInvalid } from '#server/platform/http/refusals.ts';
import { refuseIfOutdated } from '#server/platform/http/versions.ts';
import { readSettings } from '#server/settings/store.ts';
import { recordMovement } from '../stock/movements.ts';
import { followRenames } from '../stock/ordered-sizes.ts';
import { productOfSummary } from './clean.ts';
import { findSkuOwners, type FoundProduct } from './read.ts';
import { insertProduct, replaceProduct, type Birth } from './write.ts';

async function cleanOrRefuse(db: Db, draft: ProductDraft): Promise<CleanProduct> {
  const { categories } = await readSettings(db);
  const result = readProduct(draft, categories);
  if ('errors' in result) throw invalid(result.errors);
  return result.product;
}

async function refuseTakenSkus(db: Db, draft: ProductDraft, ownKey?: number): Promise<void> {
  const rows = keptRows(draft);
  const skus = rows.map(({ sku }) => sku);
  const owners = await findSkuOwners(db, skus);
  const clashes = rows.flatMap(({ index, sku }): [field: string, message: string][] => {
    const owner = owners.get(fold(sku));
    if (!owner || owner.key === ownKey) return [];
    return [[`sizesSkus.${index}`, catalogueMessages.skuTaken(sku, owner.name)]];
  });
  const [first] = clashes;
  if (first) throw conflict('sku_taken', first[1], { fields: Object.fromEntries(clashes) });
}

/** Checks a product, then stores it as a new one. */
export async function addProduct(
  trx: Db,
  input: ProductInput,
  origin: Birth & { by?: string },
): Promise<{ key: number; id: string }> {
  const draft = draftOf(input);
  const product = await cleanOrRefuse(trx, draft);
  await refuseTakenSkus(trx, draft);
  const added = await insertProduct(trx, product, origin);
  for (const moved of movementsBetween(undefined, product)) {
    const movement = { ...moved, key: added.key, version: 1 };
    await recordMovement(trx, movement, { cause: 'count', at: origin.createdAt, by: origin.by });
  }
  return added;
}

/** Lays `input` over the stored product. What it changes of the stock is a count. */
export async function saveProduct(
  trx: Db,
  stored: FoundProduct,
  input: ProductInput & { version?: Typed },
  author: { at: number; by?: string },
): Promise<void> {
  refuseIfOutdated(input.version, stored.product.version, catalogueMessages.outdated);
  const draft = draftOf(input, stored.product);
  const product = await cleanOrRefuse(trx, draft);
  refuseIfInvalid(checkStockFollows(input, draft, stored.product));
  await refuseTakenSkus(trx, draft, stored.key);
  await replaceProduct(trx, stored.key, product);
  const before = productOfSummary(stored.product);
  const origins = keptRows(draft).map(({ origin }) => origin);
  await followRenames(
    trx,
    stored.product._id,
    renamesAmong(successorsOf(before, product, origins)),
  );
  for (const moved of movementsBetween(before, product)) {
    const movement = { ...moved, key: stored.key, version: stored.product.version + 1 };
    await recordMovement(trx, movement, { cause: 'count', ...author });
  }
}
