import type { components } from '#api/schema.d.ts';
import type { ShippingAddress } from '#domain/address.ts';
import { readOrderRequest } from '#domain/order-request.ts';
import { inSnapshot } from '../db/snapshot.ts';
import type { Handlers } from '../http/handler.ts';
import { invalid } from '../http/refusals.ts';
import type { Shop } from '../shop.ts';
import { checkoutAttemptOf, findGuestOrder } from './idempotency.ts';
import { placeOrder, type Placing } from './place.ts';
import { guestView, trackingView, viewFor } from './views.ts';

type Order = components['schemas']['Order'];

function guestAt({ name, lastName, email }: ShippingAddress): Placing['customer'] {
  return { id: null, name: `${name} ${lastName}`, email };
}

/** Ordering in the shop, with an account or without. */
export function checkoutHandlers(
  shop: Shop,
  boundsNewBuyers: boolean,
): Handlers<'placeOrder' | 'findGuestOrder'> {
  const asReceipt = (order: Order): Order => ({ ...order, isMailed: shop.smtp !== undefined });
  return {
    async placeOrder({ body, headers, caller, readAddress }) {
      const reading = readOrderRequest(body);
      if ('errors' in reading) throw invalid(reading.errors);
      const { request } = reading;
      const attempt = checkoutAttemptOf(headers['Idempotency-Key'], body, caller === undefined);
      const customer = caller ?? guestAt(request.address);
      const networkAddress = boundsNewBuyers && !caller?.isStaff ? readAddress() : undefined;
      const order = await placeOrder(shop, { customer, request, attempt, networkAddress });
      return order.user_id === null ? asReceipt(guestView(order)) : viewFor(order, caller);
    },

    async findGuestOrder({ body }) {
      const order = await inSnapshot(shop.db, (trx) => findGuestOrder(trx, body.idempotencyKey));
      return { order: order && asReceipt(trackingView(order)) };
    },
  };
}
