import type { components } from '#api/schema.d.ts';
import { dayNamed } from '#domain/books/dashboard.ts';
import { toDinars } from '#domain/shared/money.ts';
import type { Db } from '#server/platform/db/tables.ts';
import type { Period } from './period.ts';

type Sales = Pick<components['schemas']['Dashboard'], 'sales' | 'previousSales'>;

export async function salesOver(db: Db, { days, lastDay }: Period): Promise<Sales> {
  const firstDay = lastDay - days + 1;
  const rows = await db
    .selectFrom('daily_sales')
    .selectAll()
    .where('day', '>=', firstDay - days)
    .where('day', '<=', lastDay)
    .execute();
  const byDay = new Map(rows.map((row) => [row.day, row]));
  const previous = rows.filter(({ day }) => day < firstDay);
  return {
    sales: Array.from({ length: days }, (_, index) => {
      const { orders, total } = byDay.get(firstDay + index) ?? { orders: 0, total: 0 };
      return { day: dayNamed(firstDay + index), orders, total: toDinars(total) };
    }),
    previousSales: {
      orders: previous.reduce((sum, { orders }) => sum + orders, 0),
      total: toDinars(previous.reduce((sum, { total }) => sum + total, 0)),
    },
  };
}
