import type { PersonalData } from '#api/schema.d.ts';
import type { Db } from '../db/tables.ts';
import { callsTo } from '../desk/cards.ts';
import { ordersOf } from '../orders/queries.ts';
import { fullView } from '../orders/views.ts';
import { invoicesNaming } from '../paper/invoices.ts';
import { toUser } from './store.ts';
import type { UserRow } from './tables.ts';

const ORDERS_AT_ONCE = 100;

async function allOrdersOf(db: Db, userId: string): Promise<PersonalData['orders']> {
  const orders: PersonalData['orders'] = [];
  for (let page = 1; ; page += 1) {
    const { rows } = await ordersOf(db, userId, { page, limit: ORDERS_AT_ONCE });
    orders.push(...rows.map(fullView));
    if (rows.length < ORDERS_AT_ONCE) return orders;
  }
}

async function reviewsOf(db: Db, userId: string): Promise<PersonalData['reviews']> {
  const rows = await db
    .selectFrom('reviews')
    .innerJoin('products', 'products.key', 'reviews.product_key')
    .select(['reviews.id', 'reviews.name', 'reviews.rating', 'reviews.comment'])
    .select(['reviews.created_at', 'products.id as product', 'products.name as productName'])
    .where('reviews.user_id', '=', userId)
    .orderBy('reviews.created_at', 'desc')
    .execute();
  return rows.map(({ id, created_at: createdAt, ...review }) => ({
    _id: id,
    ...review,
    createdAt: new Date(createdAt).toISOString(),
  }));
}

export async function readPersonalData(db: Db, user: UserRow, now: number): Promise<PersonalData> {
  return {
    exportedAt: new Date(now).toISOString(),
    account: toUser(user),
    orders: await allOrdersOf(db, user.id),
    calls: await callsTo(db, user.id),
    invoices: await invoicesNaming(db, user.id),
    reviews: await reviewsOf(db, user.id),
  };
}
