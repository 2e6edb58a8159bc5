import type { Handlers } from '#server/platform/http/handler.ts';
import type { Shop } from '#server/platform/shop.ts';
import { moveOrders } from './bulk.ts';
import { logCall } from './calls.ts';

export function deskHandlers(shop: Shop): Handlers<'logCall' | 'moveOrders'> {
  return {
    logCall: ({ params, body, caller }) => logCall(shop, params.id, body, caller),

    async moveOrders({ body, caller }) {
      return { results: await moveOrders(shop, body, caller) };
    },
  };
}
