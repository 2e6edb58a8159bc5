import type { ArticleInput } from '#api/schema.d.ts';
import { catalogueMessages } from '#domain/messages/catalogue.ts';
import { stockMessages } from '#domain/messages/stock.ts';
import type { FieldErrors } from '#domain/shared/failure.ts';
import type { Typed } from '#domain/shared/typed-numbers.ts';
import { checkValue, parseValue, valueOf } from '#domain/stock/article-edits.ts';
import { SHARED_SHELF } from '#domain/stock/movements.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { conflict, invalid, refuseIfInvalid } from '#server/platform/http/refusals.ts';
import { refuseIfOutdated } from '#server/platform/http/versions.ts';
import type { FoundProduct, ProductSummary } from '../products/read.ts';
import { saveProduct } from '../products/save.ts';
import { moveStock } from '../products/stock.ts';
import { adoptProducts } from '../writer/write.ts';

const { refusals } = stockMessages;

function checkEditedPrice(price: Typed, { active }: ProductSummary): string | undefined {
  const isFree = active && parseValue('price', price) === 0;
  return isFree ? catalogueMessages.priceRequired : checkValue('price', price);
}

function check({ price, stock }: ArticleInput, product: ProductSummary): FieldErrors {
  return {
    price: price === undefined ? undefined : checkEditedPrice(price, product),
    stock: stock === undefined ? undefined : checkValue('stock', stock),
  };
}

/** Writes a size's price, its stock, or both. What is left out, or the same, is not written. */
export async function editArticle(
  trx: Db,
  stored: FoundProduct,
  input: ArticleInput,
  author: { at: number; by: string },
): Promise<void> {
  const { key, product } = stored;
  const { price, stock, seenStock, size: named = '' } = input;
  const size = named === '' ? (product.sizes[0] ?? '') : named;
  if (!product.sizes.includes(size)) throw invalid({ size: refusals.unknownSize(size) });
  refuseIfInvalid(check(input, product));
  refuseIfOutdated(input.version, product.version, catalogueMessages.outdated);

  const held = valueOf(product, { size, field: 'stock' });
  if (stock !== undefined && (seenStock ?? held) !== held) {
    throw conflict('stock_moved', refusals.moved(held));
  }

  const asked = valueOf(product, { size, field: 'price' });
  if (price !== undefined && parseValue('price', price) !== asked) {
    const sizesPrices = product.sizesPrices.map((kept, position) =>
      product.sizes[position] === size ? price : kept,
    );
    await saveProduct(trx, stored, { sizesPrices }, author);
  }

  const change = (parseValue('stock', stock ?? held) ?? held) - held;
  if (change === 0) return;
  const shelf = product.sizesStock ? size : SHARED_SHELF;
  await moveStock(trx, { key, size: shelf, change }, { cause: 'count', ...author });
  await adoptProducts(trx, [key]);
}
