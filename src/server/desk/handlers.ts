import { formatDay } from '#domain/dates.ts';
import { orderListMessages } from '#domain/messages/order-list.ts';
import { checkDay } from '#domain/slides.ts';
import { inSnapshot } from '../db/snapshot.ts';
import type { Handlers } from '../http/handler.ts';
import { refuseIfInvalid } from '../http/refusals.ts';
import { listOrderNumbers } from '../orders/listing.ts';
import { requireOrder } from '../orders/move.ts';
import { sheetAnswer } from '../sheets/write.ts';
import type { Shop } from '../shop.ts';
import { moveOrders } from './bulk.ts';
import { logCall } from './calls.ts';
import { readCard } from './cards.ts';
import { orderTable } from './export.ts';
import { readDesk } from './queue.ts';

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
