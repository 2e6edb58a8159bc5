import { checkDay } from '#domain/catalogue/slides.ts';
import { orderListMessages } from '#domain/messages/order-list.ts';
import { formatDay } from '#domain/shared/dates.ts';
import { readCard } from '#server/orders/desk/cards.ts';
import { orderTable } from '#server/orders/desk/export.ts';
import { readDesk } from '#server/orders/desk/queue.ts';
import { listOrderNumbers } from '#server/orders/listing.ts';
import { inSnapshot } from '#server/platform/db/snapshot.ts';
import type { Handlers } from '#server/platform/http/handler.ts';
import { refuseIfInvalid } from '#server/platform/http/refusals.ts';
import { sheetAnswer } from '#server/platform/sheets/write.ts';
import type { Shop } from '#server/platform/shop.ts';
import { requireOrder } from '../orders/move.ts';
import { moveOrders } from './bulk.ts';
import { logCall } from './calls.ts';

type DeskOperation = 'getDesk' | 'getDeskCard' | 'logCall' | 'moveOrders' | 'exportOrders';

const DEFAULT_CARDS = 30;

function numbersIn(list: string | undefined): number[] | undefined {
  return list === undefined ? undefined : [...new Set(list.split(',').map(Number))];
}

export function deskHandlers(shop: Shop): Handlers<DeskOperation> {
  return {
    getDesk: ({ query: { limit = DEFAULT_CARDS, numbers } }) =>
      inSnapshot(shop.db, (db) =>
        readDesk(db, { limit, watched: numbersIn(numbers) ?? [], now: shop.now() }),
      ),

    getDeskCard: ({ params }) =>
      inSnapshot(shop.db, async (db) =>
        readCard(db, await requireOrder(db, params.id), shop.now()),
      ),

    logCall: ({ params, body, caller }) => logCall(shop, params.id, body, caller),

    async moveOrders({ body, caller }) {
      return { results: await moveOrders(shop, body, caller) };
    },

    async exportOrders({ query: { format = 'csv', numbers, ...list } }) {
      refuseIfInvalid({ from: checkDay(list.from ?? ''), to: checkDay(list.to ?? '') });
      const chosen =
        numbersIn(numbers) ?? (await inSnapshot(shop.db, (db) => listOrderNumbers(db, list)));
      const name = orderListMessages.export.fileName(formatDay(shop.now()));
      return sheetAnswer(name, format, orderTable(shop.db, chosen));
    },
  };
}
