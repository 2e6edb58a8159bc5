// A stock never falls below 0, so what a shelf lacks for its orders is kept beside it. Whatever
// reaches that shelf goes to those orders before it goes on sale.
import { sql } from 'kysely';
import type { Shortfall, ShortOrder } from '#api/schema.d.ts';
import { isAmong, listedNumbers } from '#server/platform/db/json.ts';
import type { Db } from '#server/platform/db/tables.ts';
import { newId } from '#server/platform/ids.ts';
import { moveStock } from '../products/stock.ts';
import type { Origin } from '../stock/movements.ts';
import { readShelves, type Shelf } from './read.ts';

export interface Balance {
  stock: number;
  /** Ordered goods that are not there. */
  missing: number;
}

interface Lack extends ShortOrder {
  size: string;
}

/** Paid orders are served first, then the oldest. */
async function lacksOn(db: Db, { reservations }: Shelf, missing: number): Promise<Lack[]> {
  if (missing === 0) return [];
  const numbers = JSON.stringify(reservations.map((held) => held.order_number));
  const lastServedFirst = await db
    .selectFrom('orders')
    .select(['id', 'number'])
    .where(
      'number',
      'in',
      sql<number>`(select listed.value from ${listedNumbers(db, sql`${numbers}`)})`,
    )
    .orderBy(sql`paid_at is not null`)
    .orderBy('number', 'desc')
    .execute();
  const lacks: Lack[] = [];
  let left = missing;
  for (const { id, number } of lastServedFirst) {
    for (const { size, qty } of reservations.filter((held) => held.order_number === number)) {
      lacks.push({ _id: id, number, size, missing: Math.min(qty, left) });
      left -= qty;
      if (left <= 0) return lacks;
    }
  }
  return lacks;
}

function ordersOf(lacks: readonly Lack[]): ShortOrder[] {
  const orders = new Map<string, ShortOrder>();
  for (const { _id, number, missing } of lacks) {
    orders.set(_id, { _id, number, missing: missing + (orders.get(_id)?.missing ?? 0) });
  }
  return [...orders.values()];
}

async function remember(trx: Db, shelf: Shelf, lacks: readonly Lack[]): Promise<void> {
  for (const { id } of shelf.shortfalls) {
    await trx.deleteFrom('shortfalls').where('id', '=', id).execute();
  }
  const version = trx.selectFrom('products').select('version').where('key', '=', shelf.key);
  for (const { size, missing: qty } of lacks) {
    const row = { id: newId(), product_id: shelf.article.product, size, qty, version };
    await trx.insertInto('shortfalls').values(row).execute();
  }
}

/** Takes what the orders lack out of what the shelf now holds, and remembers the rest. */
export async function settleShelf(
  trx: Db,
  shelf: Shelf,
  { stock, missing }: Balance,
  origin: Origin,
): Promise<Balance & { orders: ShortOrder[] }> {
  const covered = Math.min(stock, missing);
  if (covered > 0) {
    const move = { key: shelf.key, size: shelf.article.size, change: -covered };
    await moveStock(trx, move, { ...origin, cause: 'shortfall' });
  }
  const lacks = await lacksOn(trx, shelf, missing - covered);
  await remember(trx, shelf, lacks);
  return { stock: stock - covered, missing: missing - covered, orders: ordersOf(lacks) };
}

/** Goods that a shelf was said to hold, and that orders have taken, but that were never there. */
export interface Overdraft {
  product: string;
  size: string;
  qty: number;
}

export async function noteOverdrafts(
  trx: Db,
  overdrafts: readonly Overdraft[],
  origin: Origin,
): Promise<void> {
  const shelves = await readShelves(trx, [...new Set(overdrafts.map(({ product }) => product))]);
  for (const { product, size, qty } of overdrafts) {
    const shelf = shelves.get(product)?.find(({ article }) => article.size === size);
    if (!shelf) continue;
    const { stock, missing = 0 } = shelf.article;
    await settleShelf(trx, shelf, { stock, missing: missing + qty }, origin);
  }
}

async function shortShelves(db: Db, ids?: readonly string[]): Promise<Shelf[]> {
  const short = await db
    .selectFrom('shortfalls')
    .select('product_id')
    .distinct()
    .$if(ids !== undefined, (all) =>
      all.where(isAmong(db, 'product_id', sql.val(JSON.stringify(ids)))),
    )
    .execute();
  const products = await readShelves(
    db,
    short.map((row) => row.product_id),
  );
  return [...products.values()].flat().filter(({ shortfalls }) => shortfalls.length > 0);
}

/** Call it once an order has given goods back, and before its lines or its status are rewritten. */
export async function coverShortfalls(
  trx: Db,
  lines: readonly { product_id: string }[],
  origin: Origin,
): Promise<void> {
  const ids = lines.map((line) => line.product_id);
  for (const shelf of await shortShelves(trx, ids)) {
    const { stock, missing = 0 } = shelf.article;
    await settleShelf(trx, shelf, { stock, missing }, origin);
  }
}

/** The shelves that cannot serve all their orders. Call it in a snapshot. */
export async function listShortfalls(db: Db): Promise<Shortfall[]> {
  const listed: Shortfall[] = [];
  for (const shelf of await shortShelves(db)) {
    const { product, name, size, missing } = shelf.article;
    if (missing === undefined) continue;
    const orders = ordersOf(await lacksOn(db, shelf, missing));
    listed.push({ product, name, size, missing, orders });
  }
  return listed;
}
