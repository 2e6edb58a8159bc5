import type { Transaction } from 'kysely';
import { orderMessages } from '#domain/messages/orders.ts';
import type { OrderRequest } from '#domain/order-request.ts';
import { countOrder, recordSale } from '../dashboard/record.ts';
import { takeLock } from '../db/facts.ts';
import { sortKeyOf } from '../db/sort-key.ts';
import type { Database, Db } from '../db/tables.ts';
import type { Caller } from '../http/handler.ts';
import { conflict } from '../http/refusals.ts';
import { newId } from '../ids.ts';
import { queueMail } from '../mail/outbox.ts';
import type { Shop } from '../shop.ts';
import { holdUser } from '../users/store.ts';
import { findReplayed, type Attempt } from './idempotency.ts';
import { lastOrderNumber, type StoredOrder } from './queries.ts';
import { addressColumns, lineRows, priceColumns } from './rows.ts';
import { quoteFor, StaleQuoteError, takeStockFor, type Quote } from './sale.ts';
import type { OrderHistoryRow, OrderRow } from './tables.ts';

/** 128 bits: the id is all that guards the tracking link. */
const ID_BYTES = 16;
const MAX_QUOTES = 3;

export interface Placing {
  customer: Caller;
  request: OrderRequest;
  attempt: Attempt | undefined;
}

/** Not a sequence of the database's, which would leave a gap at each rollback. */
async function nextNumber(trx: Transaction<Database>): Promise<number> {
  await takeLock(trx, 'order-number');
  return (await lastOrderNumber(trx)) + 1;
}

async function insertOrder(
  trx: Db,
  { customer, request, attempt }: Placing,
  quote: Quote,
  { number, at }: { number: number; at: number },
): Promise<StoredOrder> {
  const row: OrderRow = {
    number,
    id: newId(ID_BYTES),
    status: 'new',
    created_at: at,
    paid_at: null,
    delivered_at: null,
    user_id: customer.id,
    user_name: customer.name,
    user_name_folded: sortKeyOf(customer.name),
    user_email: customer.email,
    ...addressColumns(request.address),
    note: request.note,
    ...priceColumns(quote.totals, quote.rules),
    idempotency_key: attempt?.key ?? null,
    body_digest: attempt?.bodyDigest ?? null,
  };
  const lines = lineRows(number, quote.lines);
  const step: OrderHistoryRow = {
    order_number: number,
    position: 0,
    type: 'place',
    status: row.status,
    at,
    by_id: customer.id,
    by_name: customer.name,
  };
  await trx.insertInto('orders').values(row).execute();
  await trx.insertInto('order_lines').values(lines).execute();
  await trx.insertInto('order_history').values(step).execute();
  return { ...row, lines, history: [step] };
}

/** Every order locks its customer, then its products, the number, then the figures: none can deadlock. */
function placeOnce(shop: Shop, placing: Placing): Promise<StoredOrder> {
  const { customer, request, attempt } = placing;
  return shop.db.transaction().execute(async (trx) => {
    await holdUser(trx, customer.id);
    const replayed = attempt && (await findReplayed(trx, customer.id, attempt));
    if (replayed) return replayed;

    const quote = await quoteFor(trx, request);
    await takeStockFor(trx, quote.lines);
    const number = await nextNumber(trx);
    const order = await insertOrder(trx, placing, quote, { number, at: shop.now() });
    await countOrder(trx, { to: order.status });
    await recordSale(trx, order);
    if (shop.smtp !== undefined) {
      const mail = { recipient: order.user_email, order_id: order.id };
      await queueMail(trx, { kind: 'order-confirmation', ...mail }, order.created_at);
    }
    return order;
  });
}

/** An order that loses a race for stock is undone and quoted again, which names what it lacks. */
export async function placeOrder(shop: Shop, placing: Placing): Promise<StoredOrder> {
  for (let quotes = 0; quotes < MAX_QUOTES; quotes += 1) {
    try {
      return await placeOnce(shop, placing);
    } catch (error) {
      if (!(error instanceof StaleQuoteError)) throw error;
    }
  }
  throw conflict('out_of_stock', orderMessages.stockChanging, { body: { shortages: [] } });
}
