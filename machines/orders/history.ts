import type { Order } from '#api/schema.d.ts';
import { dataOf, pageOf, type Paged } from '#machines/shared/answers.ts';
import type { Query } from '#machines/shared/request.ts';

export const ORDERS_PER_PAGE = 10;

export function orderQuery(id: string): Query<Order> {
  return {
    key: `order:${id}`,
    load: (api, signal) =>
      dataOf(api.GET('/api/orders/{id}', { params: { path: { id } }, signal })),
  };
}

export function myOrdersQuery(page: number): Query<Paged<Order>> {
  const query = { page, limit: ORDERS_PER_PAGE };
  return {
    key: `my-orders:${page}`,
    load: (api, signal) => pageOf(api.GET('/api/orders/myorders', { params: { query }, signal })),
  };
}
