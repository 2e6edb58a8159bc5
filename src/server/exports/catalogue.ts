import { regularPriceOf } from '#domain/discount.ts';
import { catalogueExportMessages as text } from '#domain/messages/catalogue-export.ts';
import { toMillimes } from '#domain/money.ts';
import { LONE_SIZE } from '#domain/product.ts';
import { batchesOf } from '../batches.ts';
import type { Db } from '../db/tables.ts';
import { readProducts, type ProductSummary } from '../products/read.ts';
import type { Table } from '../sheets/table.ts';
import { tableOf, type ArticleRow, type ColumnName } from './columns.ts';

const PRODUCTS_AT_ONCE = 250;
const COLUMNS = Object.keys(text.columns) as ColumnName[];

const yesOrNo = (flag: boolean): string => (flag ? text.yes : text.no);

function sharesStock({ sizes, sizesStock }: ProductSummary): boolean {
  return sizes.length > 1 && sizesStock === undefined;
}

/** What a spreadsheet's filters are set on is repeated on each row. */
function sizeRow(product: ProductSummary, size: string, at: number): ArticleRow {
  const price = toMillimes(product.sizesPrices[at] ?? 0);
  const formerPrice = toMillimes(product.sizesFormerPrices?.[at] ?? 0);
  const weight = product.sizesWeights?.[at] ?? 0;
  return {
    id: product._id,
    name: product.name,
    size: size === LONE_SIZE && product.sizes.length === 1 ? null : size,
    sku: product.sizesSkus?.[at],
    barcode: product.sizesBarcodes?.[at],
    price: { amount: regularPriceOf({ price, formerPrice }) },
    promotion: product.promotion || null,
    salePrice: formerPrice > 0 ? { amount: price } : null,
    stock: sharesStock(product) ? null : (product.sizesStock?.[at] ?? product.countInStock),
    categories: product.category.join(', '),
    active: yesOrNo(product.active),
    weight: weight || null,
  };
}

function firstRowCells(product: ProductSummary): ArticleRow {
  return {
    sharedStock: sharesStock(product) ? product.countInStock : null,
    description: product.description,
    images: product.images.join(' | '),
    colors: product.imagesColors.join(' | '),
    hasColors: yesOrNo(product.hasColors),
  };
}

/** No transaction stays open while the download waits for the network. */
async function* rowsOf(db: Db, ids: readonly string[]): AsyncGenerator<ArticleRow> {
  for (const batch of batchesOf(ids, PRODUCTS_AT_ONCE)) {
    const found = await readProducts(db, batch);
    const byId = new Map(found.map(({ product }) => [product._id, product]));
    for (const product of batch.flatMap((id) => byId.get(id) ?? [])) {
      yield* product.sizes.map((size, at) => ({
        ...sizeRow(product, size, at),
        ...(at === 0 && firstRowCells(product)),
      }));
    }
  }
}

/** A row for each size, the newest product first. */
export async function catalogueTable(db: Db): Promise<{ table: Table; products: number }> {
  const products = await db
    .selectFrom('products')
    .select('id')
    .orderBy('created_at', 'desc')
    .orderBy('key', 'desc')
    .execute();
  const ids = products.map(({ id }) => id);
  return { table: tableOf(COLUMNS, rowsOf(db, ids)), products: ids.length };
}
