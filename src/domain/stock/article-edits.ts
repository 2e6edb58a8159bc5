import { isFilled } from '#domain/catalogue/product-draft.ts';
import type { SellableProduct } from '#domain/catalogue/product.ts';
import { catalogueMessages } from '#domain/messages/catalogue.ts';
import { stockMessages } from '#domain/messages/stock.ts';
import { validationMessages } from '#domain/messages/validation.ts';
import { toMillimes } from '#domain/shared/money.ts';
import { MAX_STOCK, parsePrice, parseWhole, type Typed } from '#domain/shared/typed-numbers.ts';

export type ArticleField = 'price' | 'stock';

/** One number of the product list. A shared stock goes by the first size. */
export interface Cell {
  product: string;
  size: string;
  field: ArticleField;
}

export function keyOf({ product, size, field }: Cell): string {
  return `${product}/${field}/${size}`;
}

/** Millimes or units. */
export function valueOf(product: SellableProduct, { size, field }: Omit<Cell, 'product'>): number {
  const position = product.sizes.indexOf(size);
  if (field === 'price') return toMillimes(product.sizesPrices[position] ?? 0);
  return product.sizesStock?.[position] ?? product.countInStock;
}

export function parseValue(field: ArticleField, typed: Typed): number | undefined {
  return field === 'price' ? parsePrice(typed) : parseWhole(typed, 0, MAX_STOCK);
}

export function checkValue(field: ArticleField, typed: Typed): string | undefined {
  if (parseValue(field, typed) !== undefined) return undefined;
  if (field === 'stock') return catalogueMessages.stockInvalid;
  return isFilled(typed) ? validationMessages.amountInvalid : stockMessages.refusals.priceMissing;
}
