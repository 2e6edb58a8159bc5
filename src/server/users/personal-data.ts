import type { PersonalData } from '#api/schema.d.ts';
import type { Db } from '../db/tables.ts';
import { callsTo } from '../desk/cards.ts';
import { ordersOf } from '../orders/queries.ts';
import { fullView } from '../orders/views.ts';
import { invoicesNaming } from '../paper/invoices.ts';
import { reviewsBy } from '../products/review-lists.ts';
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

export async function readPersonalData(db: Db, user: UserRow, now: number): Promise<PersonalData> {
  return {
    exportedAt: new Date(now).toISOString(),
    account: toUser(user),
    orders: await allOrdersOf(db, user.id),
    calls: await callsTo(db, user.id),
    invoices: await invoicesNaming(db, user.id),
    reviews: await reviewsBy(db, user.id),
  };
}
