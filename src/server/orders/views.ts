import type { components } from '#api/schema.d.ts';
import { withBothSpellings } from '#domain/address.ts';
import { commonMessages } from '#domain/messages/common.ts';
import { toDinars } from '#domain/money.ts';
import type { OrderLine } from '#domain/order-lines.ts';
import type { Totals } from '#domain/pricing.ts';
import type { StoredOrder } from './queries.ts';
import { addressOf, lineOf, rulesOf, totalsOf } from './rows.ts';
import type { OrderHistoryRow } from './tables.ts';

type Schemas = components['schemas'];
type Order = Schemas['Order'];
type Figures = Pick<
  Order,
  'orderItems' | 'itemsPrice' | 'shippingPrice' | 'taxPrice' | 'totalPrice'
>;

function timestamp(instant: number): string {
  return new Date(instant).toISOString();
}

function stepView({ type, status, at }: OrderHistoryRow): Schemas['OrderHistoryEntry'] {
  return { type, status, at: timestamp(at) };
}

export function figuresView(lines: readonly OrderLine[], totals: Totals): Figures {
  return {
    orderItems: lines.map(({ unit, listPrice, ...article }) => ({
      ...article,
      price: toDinars(unit),
      listPrice: toDinars(listPrice),
    })),
    itemsPrice: toDinars(totals.items),
    shippingPrice: toDinars(totals.shipping),
    taxPrice: toDinars(totals.tax),
    totalPrice: toDinars(totals.total),
  };
}

/** For whoever holds the tracking link. The full view adds to it, so nothing leaks by omission. */
export function trackingView(order: StoredOrder): Order {
  const { taxRate, pricesIncludeTax, priceDecimals } = rulesOf(order);
  return {
    _id: order.id,
    number: order.number,
    status: order.status,
    createdAt: timestamp(order.created_at),
    shippingAddress: { city: order.city, country: order.country },
    paymentMethod: commonMessages.cashOnDelivery,
    ...figuresView(order.lines.map(lineOf), totalsOf(order)),
    taxRate,
    pricesIncludeTax,
    priceDecimals,
    isPaid: order.paid_at !== null,
    paidAt: order.paid_at === null ? undefined : timestamp(order.paid_at),
    isDelivered: order.delivered_at !== null,
    deliveredAt: order.delivered_at === null ? undefined : timestamp(order.delivered_at),
    history: order.history.map(stepView),
  };
}

/** For the order's owner and the admins. */
export function fullView(order: StoredOrder): Order {
  return {
    ...trackingView(order),
    user: { _id: order.user_id ?? undefined, name: order.user_name, email: order.user_email },
    shippingAddress: withBothSpellings(addressOf(order)),
    description: order.note,
    history: order.history.map((step) => ({ ...stepView(step), by: step.by_name })),
  };
}
