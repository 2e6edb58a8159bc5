import type { Api } from '#api/client.ts';
import type { Order } from '#api/schema.d.ts';
import { dataOf, unlessLost } from '#machines/shared/answers.ts';

export function readOrder(api: Api, id: string, signal?: AbortSignal): Promise<Order> {
  return dataOf(api.GET('/api/orders/{id}', { params: { path: { id } }, signal }));
}

/** The order that a write leaves. If its answer is lost, `isDone` judges the order as it is read again. */
export function orderAfter(
  write: Promise<Order>,
  { api, id, isDone }: { api: Api; id: string; isDone: (order: Order) => boolean },
): Promise<Order> {
  return unlessLost(write, async () => {
    const order = await readOrder(api, id);
    return isDone(order) ? order : undefined;
  });
}
