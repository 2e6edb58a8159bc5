import type { ReorderLine } from '#api/schema.d.ts';
import { DAY_MS } from '#domain/shared/dates.ts';
import { SHARED_SHELF } from '#domain/stock/movements.ts';
import { shelfOf } from '#domain/stock/shelf-list.ts';
import { needOf, type Outlook } from '#domain/stock/to-reorder.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { pacer } from '#server/platform/pace.ts';
import { listShortfalls } from '../shelves/shortfalls.ts';
import { readNetSales, type SizeSales } from './net-sales.ts';
import { sizeHolding } from './ordered-sizes.ts';
import { readOnSale, type ShelvedProduct, type ShelvedSize } from './shelved-products.ts';

/** A shared shelf goes by one of its sizes. What a size that is gone has sold counts for no other. */
function soldByShelf(sizes: ShelvedSize[], sales: readonly SizeSales[]): Map<ShelvedSize, number> {
  const shared = sizes.find(({ stock }) => stock === null);
  const sold = new Map<ShelvedSize, number>();
  for (const { size, qty } of sales) {
    const shelf = shared ?? sizeHolding(sizes, size);
    if (shelf) sold.set(shelf, (sold.get(shelf) ?? 0) + qty);
  }
  return sold;
}

const nameOf = ({ stock, name }: ShelvedSize): string => (stock === null ? SHARED_SHELF : name);

function lineOf(
  { id, name, sizes }: ShelvedProduct,
  shelf: ShelvedSize,
  figures: Pick<ReorderLine, 'stock' | 'sold' | 'daysLeft' | 'toOrder'>,
): ReorderLine {
  const isOneArticle = shelf.stock !== null || sizes.length === 1;
  return {
    product: id,
    name,
    size: nameOf(shelf),
    sku: isOneArticle ? shelf.sku : '',
    barcode: isOneArticle ? shelf.barcode : '',
    ...figures,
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
  const shortfalls = await listShortfalls(db);
  const lacks = new Map(shortfalls.map((short) => [shelfOf(short), short.missing]));
  // Their orders may be older than the period.
  for (const { product, size } of shortfalls) {
    sales.set(product, [...(sales.get(product) ?? []), { id: product, size, qty: 0 }]);
  }
  const lines: ReorderLine[] = [];
  for await (const products of readOnSale(db, [...sales.keys()], breathe)) {
    for (const product of products) {
      for (const [shelf, sold] of soldByShelf(product.sizes, sales.get(product.id) ?? [])) {
        const stock = shelf.stock ?? product.stock;
        const missing = lacks.get(shelfOf({ product: product.id, size: nameOf(shelf) }));
        const need = needOf({ stock, missing, sold, ageMs: now - product.createdAt }, outlook);
        if (need) lines.push(lineOf(product, shelf, { stock, sold, ...need }));
      }
    }
  }
  for (const line of lines.sort(byUrgency)) line.daysLeft = Math.floor(line.daysLeft);
  return lines;
}
