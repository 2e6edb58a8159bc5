import { dayNumberOf, DEFAULT_PERIOD } from '#domain/books/dashboard.ts';
import { inSnapshot } from '#server/platform/db/snapshot.ts';
import type { Handlers } from '#server/platform/http/handler.ts';
import { readStuckMail } from '#server/platform/mail/trouble.ts';
import type { Shop } from '#server/platform/shop.ts';
import { bestSellers } from './best-sellers.ts';
import { lowStock } from './low-stock.ts';
import { salesOver } from './sales.ts';
import { waitingOrders } from './waiting.ts';

export function dashboardHandlers(shop: Shop): Handlers<'getDashboard'> {
  return {
    async getDashboard({ query }) {
      const period = { days: query.days ?? DEFAULT_PERIOD, lastDay: dayNumberOf(shop.now()) };
      const best = await bestSellers(shop.db, period);
      return inSnapshot(shop.db, async (db) => ({
        waiting: await waitingOrders(db),
        ...(await salesOver(db, period)),
        bestSellers: best,
        lowStock: await lowStock(db),
        stuckMail: shop.smtp && (await readStuckMail(db)),
      }));
    },
  };
}
