import type { ReorderLine } from '#api/schema.d.ts';
import { SHARED_SHELF } from '#domain/stock-movements.ts';
import { DAY_MS, needOf, type Outlook } from '#domain/to-reorder.ts';
import { isAmong } from '../db/json.ts';
import { prepared, type Slots } from '../db/prepared.ts';
import type { Db } from '../db/tables.ts';
import { pacer } from '../pace.ts';
import { sizeHolding } from '../products/stock.ts';
import { readNetSales } from './net-sales.ts';

const PRODUCTS_AT_ONCE = 300;

const selectSizes = prepared((db, { ids }: Slots<{ ids: string }>) =>
  db
    .selectFrom('products')
    .innerJoin('product_sizes as size', 'size.product_key', 'products.key')
    .select(['id', 'active', 'created_at', 'products.name as title', 'products.stock as whole'])
    .select(['size.name', 'size.stock', 'sku', 'barcode'])
    .where(isAmong(db, 'id', ids)),
);

type Size = Awaited<ReturnType<typeof selectSizes>>[number];

/** The sizes of each product that is still on sale. */
async function readSizes(db: Db, ids: readonly string[]): Promise<Map<string, Size[]>> {
  const products = new Map<string, Size[]>();
  for (const size of await selectSizes(db, { ids: JSON.stringify(ids) })) {
    if (size.active === 1) products.set(size.id, [...(products.get(size.id) ?? []), size]);
  }
  return products;
}

/** A shared shelf goes by one of its sizes. What a size that is gone has sold counts for no other. */
function soldByShelf(sizes: Size[], sales: Iterable<[string, number]>): Map<Size, number> {
  const shared = sizes.find(({ stock }) => stock === null);
  const sold = new Map<Size, number>();
  for (const [ordered, qty] of sales) {
    const shelf = shared ?? sizeHolding(sizes, ordered);
    if (shelf) sold.set(shelf, (sold.get(shelf) ?? 0) + qty);
  }
  return sold;
}

function articleOf(shelf: Size, sizes: Size[]): Omit<ReorderLine, 'sold' | 'daysLeft' | 'toOrder'> {
  const isOneArticle = shelf.stock !== null || sizes.length === 1;
  return {
    product: shelf.id,
    name: shelf.title,
    size: shelf.stock === null ? SHARED_SHELF : shelf.name,
    sku: isOneArticle ? shelf.sku : '',
    barcode: isOneArticle ? shelf.barcode : '',
    stock: shelf.stock ?? shelf.whole,
  };
}

const compare = (one: string, other: string): number => Number(one > other) - Number(one < other);

function byUrgency(one: ReorderLine, other: ReorderLine): number {
  return (
    one.daysLeft - other.daysLeft ||
    other.toOrder - one.toOrder ||
    compare(one.product, other.product) ||
    compare(one.size, other.size)
  );
}

/** The whole list, soonest first. It lets other requests through, so `db` should be a snapshot. */
export async function listToReorder(db: Db, outlook: Outlook, now: number): Promise<ReorderLine[]> {
  const breathe = pacer();
  const sales = await readNetSales(db, now - outlook.days * DAY_MS, breathe);
  const ids = [...sales.keys()];
  const lines: ReorderLine[] = [];
  for (let start = 0; start < ids.length; start += PRODUCTS_AT_ONCE) {
    for (const [id, sizes] of await readSizes(db, ids.slice(start, start + PRODUCTS_AT_ONCE))) {
      for (const [shelf, sold] of soldByShelf(sizes, sales.get(id) ?? [])) {
        const article = articleOf(shelf, sizes);
        const need = needOf({ stock: article.stock, sold, ageMs: now - shelf.created_at }, outlook);
        if (need) lines.push({ ...article, sold, ...need });
      }
    }
    await breathe();
  }
  for (const line of lines.sort(byUrgency)) line.daysLeft = Math.floor(line.daysLeft);
  return lines;
}
