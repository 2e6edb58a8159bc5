import type { Order, OrderHistoryEntry, OrderStatus } from '#api/schema.d.ts';
import { orderPageMessages } from '#domain/messages/order-page.ts';
import { standingMoves } from '#domain/orders/steps.ts';
import { formatDay, formatDayAndTime } from '#domain/shared/dates.ts';
import { formatMoney, toMillimes } from '#domain/shared/money.ts';

const messages = orderPageMessages.timeline;

export interface TimelineStep {
  /** The status that the step leads to. */
  status: OrderStatus;
  isDone: boolean;
  text: string;
  details: (string | undefined)[];
}

const USUAL_ROUTE = ['confirmed', 'shipped', 'paid', 'delivered'] as const;

export function moneyOf(order: Order, dinars: number = order.totalPrice): string {
  return formatMoney(toMillimes(dinars), order.priceDecimals);
}

export function parcelOf({ courier, trackingNumber }: Order): (string | undefined)[] {
  return [
    courier && messages.courier(courier),
    trackingNumber && messages.trackingNumber(trackingNumber),
  ];
}

export function refundOf(order: Order): string | undefined {
  return order.refund && messages.refund(moneyOf(order, order.refund.amount));
}

function stepTaken(order: Order, { status, at, by }: OrderHistoryEntry): TimelineStep {
  const step = { status, isDone: true };
  if (status === 'paid' || status === 'delivered') {
    return { ...step, text: messages[status](formatDay(at)), details: [by && messages.by(by)] };
  }
  const details = [
    formatDayAndTime(at),
    ...(status === 'shipped' ? parcelOf(order) : []),
    status === 'returned' ? refundOf(order) : undefined,
  ];
  return { ...step, text: messages.done[status], details };
}

function stepsAhead(order: Order): TimelineStep[] {
  const reached = ['new', ...USUAL_ROUTE].indexOf(order.status);
  if (reached < 0) return [];
  return USUAL_ROUTE.slice(reached).map((status) => ({
    status,
    isDone: false,
    text: messages.ahead[status],
    details: [
      status === 'confirmed' ? messages.callToCome : undefined,
      status === 'paid' ? messages.paymentToCome(moneyOf(order)) : undefined,
    ],
  }));
}

/** What has happened to an order, then what is to come unless it has left the usual route. */
export function timelineOf(order: Order): TimelineStep[] {
  const moves = standingMoves(order);
  return [...moves.map((entry) => stepTaken(order, entry)), ...stepsAhead(order)];
}
