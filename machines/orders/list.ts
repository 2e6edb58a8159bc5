import type { Order } from '#api/schema.d.ts';
import { ORDER_LIST_PATH } from '#domain/shared/admin-links.ts';
import { pageOf } from '#machines/shared/answers.ts';
import type { ListSource } from '#machines/shared/list-source.ts';

const SORT_KEYS = ['number', 'user', 'date', 'total', 'paid', 'delivered'] as const;

export const orderList: ListSource<Order, (typeof SORT_KEYS)[number]> = {
  path: ORDER_LIST_PATH,
  sortKeys: SORT_KEYS,
  load: (api, query, signal) => pageOf(api.GET('/api/orders', { params: { query }, signal })),
};
