import { momentOf } from '#domain/call-back.ts';
import { deskMessages as text } from '#domain/messages/desk.ts';
import { formatMoney } from '#domain/money.ts';
import { versionOf } from '#domain/order-steps.ts';
import type { Typed } from '#domain/typed-numbers.ts';
import { refuseIfOutdated } from '../http/versions.ts';
import type { StoredOrder } from './queries.ts';
import { rulesOf } from './rows.ts';

/** Who last moved or corrected the order, how and when. */
export function latestStepNews(order: StoredOrder, now: number): string {
  const { type, by_name: by, at } = order.history.reduce((_, later) => later);
  const news = text.outrun.step(order.number, text.steps[type], text.by(by, momentOf(at, now)));
  if (type !== 'edit') return news;
  const total = formatMoney(order.total_price, rulesOf(order).priceDecimals);
  return `${news} ${text.outrun.total(total)}`;
}

export function refuseIfChanged(order: StoredOrder, seen: Typed | undefined, now: number): void {
  if (seen === undefined) return;
  const message = `${latestStepNews(order, now)} ${text.outrun.unchanged}`;
  refuseIfOutdated(seen, versionOf(order), message);
}
