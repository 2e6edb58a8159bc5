import type { components } from '#api/schema.d.ts';
import type { CatalogueCounts } from '#domain/books/dashboard-start.ts';
import { demoRemains } from '#machines/catalogue/admin/products.ts';
import { dataOf, pageOf } from '#machines/shared/answers.ts';
import type { Query } from '#machines/shared/request.ts';

export type Dashboard = components['schemas']['Dashboard'] & {
  /** Known only for a shop that has never had an order. */
  newShop?: CatalogueCounts;
};

export function dashboardQuery(days: number): Query<Dashboard> {
  return {
    key: `dashboard ${days}`,
    async load(api, signal) {
      const dashboard = await dataOf(
        api.GET('/api/dashboard', { params: { query: { days } }, signal }),
      );
      if (dashboard.bestSellers.length > 0) return dashboard;

      const countOnly = { params: { query: { limit: 1 } }, signal };
      const [orders, products, demo] = await Promise.all([
        pageOf(api.GET('/api/orders', countOnly)),
        pageOf(api.GET('/api/products', countOnly)),
        demoRemains.load(api, signal),
      ]);
      return orders.total > 0
        ? dashboard
        : { ...dashboard, newShop: { onSale: products.total, demo: demo.products } };
    },
  };
}
