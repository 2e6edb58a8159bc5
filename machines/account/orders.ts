import type { Order } from '#api/schema.d.ts';
import { Failure } from '#domain/failure.ts';
import { orderPageMessages } from '#domain/messages/order-page.ts';
import { dataOf, pageOf, type Paged } from '#machines/shared/answers.ts';
import type { Command } from '#machines/shared/command.ts';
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
  const { copied, notCopied } = orderPageMessages.tracking;
  return {
    run: ({ clipboard }) =>
      clipboard.write(link).catch(() => {
        throw new Failure({ code: 'clipboard', message: notCopied, status: 0 });
      }),
    conclude: (_, { notify }) => {
      notify({ tone: 'success', text: copied });
    },
  };
}
