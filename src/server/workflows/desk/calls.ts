import type { CallInput, DeskCard } from '#api/schema.d.ts';
import { deskMessages as text } from '#domain/messages/desk.ts';
import { checkCallBack, momentOf } from '#domain/orders/call-back.ts';
import { hasTag } from '#machines/orders/statuses.ts';
import { callsAbout, cardVersionOf, readCard } from '#server/orders/desk/cards.ts';
import type { CallRow } from '#server/orders/desk/tables.ts';
import { latestStepNews } from '#server/orders/outdated.ts';
import { requireOrder, type StoredOrder } from '#server/orders/queries.ts';
import type { Db } from '#server/platform/db/tables.ts';
import type { Caller } from '#server/platform/http/handler.ts';
import { conflict, refuseIfInvalid } from '#server/platform/http/refusals.ts';
import { isOutdated } from '#server/platform/http/versions.ts';
import type { Shop } from '#server/platform/shop.ts';
import { applyEvent } from '../orders/move.ts';

/** Who last touched the order, how and when. */
function latestNews(order: StoredOrder, calls: readonly CallRow[], now: number): string {
  const step = order.history.reduce((_, later) => later);
  const call = calls.at(-1);
  return call && hasTag(order.status, 'awaitsCall') && call.at >= step.at
    ? text.outrun.call(order.number, text.by(call.by_name, momentOf(call.at, now)))
    : latestStepNews(order, now);
}

async function appendCall(trx: Db, call: CallRow): Promise<void> {
  await trx.insertInto('order_calls').values(call).execute();
  const { order_number, call_back_at: due_at } = call;
  if (due_at === null) return;
  await trx
    .insertInto('call_backs')
    .values({ order_number, due_at })
    .onConflict((clash) => clash.column('order_number').doUpdateSet({ due_at }))
    .execute();
}

/**
 * Only a new order takes an outcome, and only from someone who has seen its latest version: the
 * lifecycle alone would let one clerk cancel what another has just confirmed.
 */
export function logCall(shop: Shop, id: string, input: CallInput, by: Caller): Promise<DeskCard> {
  const { outcome, note, version } = input;
  return shop.db.transaction().execute(async (trx) => {
    const at = shop.now();
    const order = await requireOrder(trx, id);
    const calls = await callsAbout(trx, order.number);
    if (isOutdated(version, cardVersionOf(order, calls)) || !hasTag(order.status, 'awaitsCall')) {
      const message = `${latestNews(order, calls, at)} ${text.outrun.unchanged}`;
      throw conflict('order_changed', message, { body: { card: await readCard(trx, order, at) } });
    }
    if (outcome === 'confirm' || outcome === 'cancel') {
      const moved = await applyEvent(trx, order, { event: { type: outcome, note }, by, at });
      return readCard(trx, moved, at);
    }
    const dueAt = outcome === 'callBack' ? Date.parse(input.callBackAt ?? '') : null;
    if (dueAt !== null) refuseIfInvalid({ callBackAt: checkCallBack(dueAt, at) });
    await appendCall(trx, {
      order_number: order.number,
      position: calls.length,
      at,
      call_back_at: dueAt,
      by_name: by.name,
    });
    return readCard(trx, order, at);
  });
}
