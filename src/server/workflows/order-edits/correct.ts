import type { Transaction } from 'kysely';
import type { OrderCorrectionInput } from '#api/schema.d.ts';
import { articleText } from '#domain/catalogue/article-text.ts';
import type { ShippingAddress } from '#domain/checkout/address.ts';
import { orderEditMessages as messages } from '#domain/messages/order-edits.ts';
import { orderStaffMessages } from '#domain/messages/order-staff.ts';
import {
  describeChanges,
  hasOwnNote,
  isSameContent,
  type OrderContent,
} from '#domain/orders/changes.ts';
import { isCorrectable, stockDifferences, whyClosed } from '#domain/orders/correction.ts';
import { customerNameOf } from '#domain/orders/desk-address.ts';
import type { OrderLine } from '#domain/orders/lines.ts';
import { versionOf } from '#domain/orders/steps.ts';
import { countOrder, recordSale } from '#server/books/dashboard/record.ts';
import { returnStock } from '#server/catalogue/products/stock.ts';
import { coverShortfalls } from '#server/catalogue/shelves/shortfalls.ts';
import { orderOrigin } from '#server/catalogue/stock/movements.ts';
import { appendStep } from '#server/orders/history.ts';
import { addName, removeName } from '#server/orders/names.ts';
import type { StoredOrder } from '#server/orders/queries.ts';
import {
  addressColumns,
  addressOf,
  lineOf,
  lineRows,
  priceColumns,
  rulesOf,
} from '#server/orders/rows.ts';
import { takeStockFor, type Quote } from '#server/orders/sale.ts';
import { namesKeyOf } from '#server/orders/search-keys.ts';
import type { OrderRow } from '#server/orders/tables.ts';
import { sortKeyOf } from '#server/platform/db/sort-key.ts';
import type { Database } from '#server/platform/db/tables.ts';
import type { Caller } from '#server/platform/http/handler.ts';
import { conflict } from '#server/platform/http/refusals.ts';
import { isOutdated } from '#server/platform/http/versions.ts';
import type { Shop } from '#server/platform/shop.ts';
import { requireOrder } from '../orders/move.ts';
import { quoteAtDesk, readDeskRequest, refuseIfUnsound } from './quote.ts';

type Trx = Transaction<Database>;

/** A size that the order holds stays the same article, whatever it has been renamed. */
function renamedSizeOf({ lines }: StoredOrder, product: string, size: string): string | null {
  const held = lines.find((line) => line.product_id === product && line.size === size);
  return held?.renamed_size ?? null;
}

/**
 * Answers what could not go back in stock. Returns come first: they may be what lets another size
 * of a shared stock be taken.
 */
async function moveDifferences(
  trx: Trx,
  order: StoredOrder,
  after: readonly OrderLine[],
  at: number,
): Promise<OrderLine[]> {
  const differences = stockDifferences(order.lines.map(lineOf), after).map((line) => ({
    ...line,
    size: renamedSizeOf(order, line.product, line.size) ?? line.size,
    ordered: line,
  }));
  const step = { step: order.history.length, at };
  const givenBack = orderOrigin('cancellation', order, step);
  const unshelved: OrderLine[] = [];
  for (const { product, size, qty, ordered } of differences.filter(({ qty }) => qty < 0)) {
    const isBack = await returnStock(trx, { productId: product, size, qty: -qty }, givenBack);
    if (!isBack) unshelved.push({ ...ordered, qty: -qty });
  }
  await takeStockFor(
    trx,
    differences.filter(({ qty }) => qty > 0),
    orderOrigin('order', order, step),
  );
  await coverShortfalls(trx, order.lines, givenBack);
  return unshelved;
}

/** The step cannot point at lines that the order may no longer have, so its note names them. */
function noteOn(unshelved: readonly OrderLine[]): string {
  if (unshelved.length === 0) return '';
  return orderStaffMessages.history.unshelved(unshelved.map(articleText).join(', '));
}

/** An order without an account is named after its address, and follows it. */
function customerColumns(order: OrderRow, address: ShippingAddress): Partial<OrderRow> {
  if (order.user_id !== null || order.user_name !== customerNameOf(addressOf(order))) return {};
  const name = customerNameOf(address);
  return { user_name: name, user_name_folded: sortKeyOf(name), user_email: address.email };
}

async function rewrite(
  trx: Trx,
  order: StoredOrder,
  { address, note }: OrderContent,
  quote: Quote,
): Promise<StoredOrder> {
  const { number } = order;
  const people = { ...addressColumns(address), ...customerColumns(order, address) };
  const columns = {
    ...people,
    names_key: namesKeyOf({ ...order, ...people }),
    ...priceColumns(quote.totals, quote.rules),
    note,
  };
  const lines = lineRows(number, quote.lines).map((line) => ({
    ...line,
    renamed_size: renamedSizeOf(order, line.product_id, line.size),
  }));
  const corrected = { ...order, ...columns, lines };

  await countOrder(trx, order, -1);
  await recordSale(trx, order, -1);
  await trx.updateTable('orders').set(columns).where('number', '=', number).execute();
  await trx.deleteFrom('order_lines').where('order_number', '=', number).execute();
  await trx.insertInto('order_lines').values(corrected.lines).execute();
  await countOrder(trx, corrected);
  await recordSale(trx, corrected, 1);
  if (corrected.names_key !== order.names_key) {
    await removeName(trx, order.names_key);
    await addName(trx, corrected.names_key);
  }
  return corrected;
}

/** Writers take turns, so a correction that races with an event meets the status that it left. */
export function correctOrder(
  shop: Shop,
  id: string,
  body: OrderCorrectionInput,
  by: Caller,
): Promise<StoredOrder> {
  return shop.db.transaction().execute(async (trx) => {
    const order = await requireOrder(trx, id);
    if (!isCorrectable(order)) throw conflict('not_correctable', whyClosed(order.status));
    const request = readDeskRequest(body, order.channel, order.postal_code);
    const before = { address: addressOf(order), note: order.note, lines: order.lines.map(lineOf) };
    const quote = await quoteAtDesk(trx, request, before.lines, rulesOf(order));
    const { address } = request;
    const note =
      body.description?.trim() ?? (hasOwnNote(before) ? order.note : address.description);
    const after = { address, note, lines: quote.lines };

    // Which is also how a correction ends when it is sent again, its answer having been lost.
    if (quote.shortages.length === 0 && isSameContent(before, after)) return order;
    if (isOutdated(body.version ?? body.revision, versionOf(order))) {
      throw conflict('outdated', messages.outdated(order.history.at(-1)?.by_name ?? ''));
    }
    refuseIfUnsound(quote, request);

    const at = shop.now();
    const unshelved = await moveDifferences(trx, order, after.lines, at);
    const corrected = await rewrite(trx, order, after, quote);
    const changes = describeChanges(
      { ...before, total: order.total_price },
      { ...after, total: corrected.total_price },
      quote.rules.priceDecimals,
    );
    return appendStep(trx, corrected, {
      type: 'edit',
      at,
      by,
      note: noteOn(unshelved),
      details: { changes },
    });
  });
}
