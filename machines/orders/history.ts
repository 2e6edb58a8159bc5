import type { Order } from '#api/schema.d.ts';
import { orderPageMessages } from '#domain/messages/order-page.ts';
import { dataOf, pageOf, type Paged } from '#machines/shared/answers.ts';
import type { Command } from '#machines/shared/command.ts';
import { copyLink } from '#machines/shared/copy-link.ts';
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

export function copyTrackingLink(link: string): Command {
  return copyLink(link, orderPageMessages.tracking);
}
