import { deskMessages as text } from '#domain/messages/desk.ts';
import { momentOf } from '#domain/orders/call-back.ts';
import { versionOf } from '#domain/orders/steps.ts';
import { formatMoney } from '#domain/shared/money.ts';
import type { Typed } from '#domain/shared/typed-numbers.ts';
import { refuseIfOutdated } from '#server/platform/http/versions.ts';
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
