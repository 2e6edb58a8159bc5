// Shoppers buy while the form is open: sending back the stock that it loaded would undo their sales.
import type { ProductInput, StoredProduct } from './product-draft.ts';
import {
  countsStockBySize,
  formOf,
  inputOf,
  isComplete,
  type ProductForm,
  type SizeFields,
} from './product-form.ts';

function isUntouched({ stock, origin }: SizeFields): boolean {
  return stock === origin?.stock;
}

function leavesStockAlone(form: ProductForm, loaded: StoredProduct): boolean {
  const before = formOf(loaded);
  const isBySize = countsStockBySize(form);
  if (form.hasSizeStock !== before.hasSizeStock || isBySize !== countsStockBySize(before)) {
    return false;
  }
  if (!isBySize) return form.countInStock === before.countInStock;
  // The server finds a size's stock by its name, so a renamed size must bring its own.
  return form.sizes
    .filter(isComplete)
    .every((row) => isUntouched(row) && row.name === row.origin?.name);
}

/** Stocks by size travel as one list, so the untouched ones must be read again before a save. */
export function needsLatestStock(form: ProductForm, loaded: StoredProduct): boolean {
  return countsStockBySize(form) && !leavesStockAlone(form, loaded) && form.sizes.some(isUntouched);
}

/** What a save sends: no stock if none was touched, and the `latest` for each untouched size. */
export function payloadOf(form: ProductForm, loaded: StoredProduct, latest = loaded): ProductInput {
  if (leavesStockAlone(form, loaded)) {
    return { ...inputOf(form), countInStock: undefined, sizesStock: undefined };
  }
  const sizes = form.sizes.map((row) => {
    const stock = latest.sizesStock?.[latest.sizes.indexOf(row.origin?.name ?? '')];
    return isUntouched(row) && stock !== undefined ? { ...row, stock: String(stock) } : row;
  });
  return inputOf({ ...form, sizes });
}
